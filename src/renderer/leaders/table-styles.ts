import { css } from 'lit';

/** The looks that the tables of players share. */
export const tableStyles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  table.card {
    width: 100%;
    padding: var(--space-2);
    border-spacing: 0;
  }
  th,
  td {
    padding: var(--space-2) var(--space-3);
    text-align: end;
    white-space: nowrap;
  }
  thead th {
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
    vertical-align: bottom;
  }
  button {
    min-height: 1.75rem;
  }
  .player {
    width: 100%;
    max-width: 0;
    text-align: start;
  }
  .player div {
    --size: 1.75rem;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 550;
  }
  tr[aria-current] {
    background: var(--accent-wash);
  }
  tr > :first-child {
    border-radius: var(--radius) 0 0 var(--radius);
  }
  tr > :last-child {
    border-radius: 0 var(--radius) var(--radius) 0;
  }
`;
