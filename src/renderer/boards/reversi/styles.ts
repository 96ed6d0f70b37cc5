import { css } from 'lit';

export const reversiStyles = css`
  :host {
    --controls-height: 2.5rem;
  }
  .takes-moves [role='gridcell'] {
    cursor: pointer;
  }
  .controls {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    max-width: 30rem;
    padding-left: var(--space-4);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .controls p {
    line-height: 1.15;
  }
  .controls button {
    flex: none;
  }
  .controls small {
    font-weight: 400;
  }
  .controls button.suggested {
    background: var(--suggestion);
    color: var(--ink-dark);
  }
  button[aria-disabled='true'] {
    background: var(--raised);
    color: var(--muted);
    cursor: default;
  }
  /* Beside the selected cell, on whichever side has more room. */
  .place {
    position: absolute;
    top: calc(var(--y) * 100%);
    left: calc(var(--x) * 100%);
    min-height: 2.25rem;
    padding-inline: var(--space-3);
    border-color: var(--on-accent);
    translate: var(--shift) -50%;
  }
`;
