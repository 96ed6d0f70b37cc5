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
    min-height: var(--controls-height);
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
  button small {
    font-weight: 400;
  }
  button.suggested {
    background: var(--suggestion);
    color: var(--ink-dark);
  }
  button[aria-disabled='true'] {
    background: var(--raised);
    color: var(--muted);
    cursor: default;
  }
  .lone-pass {
    position: absolute;
    inset: auto 0 var(--space-2);
    text-align: center;
  }
  /* It is as large as the one cell that it covers, with a point towards the selected one. */
  button.place {
    position: absolute;
    top: calc(var(--y) * 100%);
    left: calc(var(--x) * 100%);
    width: 0.92em;
    min-width: 0;
    height: 0.92em;
    min-height: 0;
    padding: 0;
    border: 2px solid var(--ink-dark);
    border-radius: 50%;
    font-size: calc(var(--pitch) * var(--board-width));
    translate: -50% -50%;
    forced-color-adjust: none;
  }
  button.place,
  button.primary.place:hover:enabled {
    background: var(--reversi-selection);
    color: var(--ink-dark);
  }
  .place::before {
    content: '';
    position: absolute;
    inset: 28% -22%;
    background: inherit;
    clip-path: polygon(78% 0, 100% 50%, 78% 100%);
    rotate: var(--towards);
    pointer-events: none;
  }
  .place .icon svg {
    width: 0.55em;
    height: 0.55em;
    stroke-width: 3.5;
  }
`;
