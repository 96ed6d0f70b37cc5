import { css } from 'lit';

/** For a screen that puts a game on a board to be looked at. */
export const studyStyles = css`
  :host {
    height: 100%;
  }
  [slot='board'] {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-3);
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  header > div {
    flex: 1;
    min-width: 0;
  }
  .saved {
    display: flex;
    padding: var(--space-2);
  }
  h1 {
    font-size: var(--text-large);
  }
  .actions {
    display: flex;
    gap: var(--space-1);
  }
  .actions > button {
    flex: 1 1 auto;
    gap: 0.35rem;
    padding-inline: var(--space-1);
    font-size: var(--text-small);
    white-space: nowrap;
  }
`;
