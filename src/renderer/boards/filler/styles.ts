import { css } from 'lit';

export const fillerStyles = css`
  .whole {
    --controls-height: clamp(2.75rem, 10cqh, 4.25rem);
  }
  .outline {
    stroke: var(--outline);
    stroke-width: 5;
  }
  .outline.leading {
    stroke: var(--text);
    stroke-width: 7;
  }
  .picture {
    overflow: visible;
  }
  .former {
    visibility: hidden;
  }
  .flash {
    fill: var(--ink-light);
    fill-opacity: 0;
  }
  .controls {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: clamp(0.2rem, 1.2cqw, var(--space-2));
    font-size: clamp(0.625rem, min(2.5cqh, 2.9cqw), 0.9375rem);
  }
  .controls button {
    --shape: var(--ink);
    position: relative;
    flex-direction: column;
    gap: 0.1em;
    min-width: 0;
    padding: 0;
    border: 2px solid var(--fill);
    background: var(--fill);
    color: var(--ink);
    line-height: 1.15;
    white-space: nowrap;
    forced-color-adjust: none;
  }
  .controls button[aria-disabled='true'] {
    cursor: default;
  }
  .takes-moves .open:hover {
    box-shadow:
      0 0 0 2px var(--page),
      0 0 0 4px var(--text);
  }
  .whole:not(.takes-moves, [role='img']) .open {
    --shape: var(--fill);
    background: color-mix(in srgb, var(--fill) 14%, var(--page));
    color: var(--text);
  }
  .controls :is(.barred, .removed) {
    --shape: var(--fill);
    border-color: var(--line);
    background: var(--page);
    color: var(--muted);
  }
  .controls .removed {
    border: 2px dashed var(--fill);
    color: var(--danger);
  }
  .removed .name {
    text-decoration: line-through;
  }
  .name {
    font-weight: 600;
  }
  .key {
    position: absolute;
    top: 0.25em;
    left: 0.45em;
    font-size: 0.75em;
  }

  .note {
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 1.5em;
  }
  .open .note {
    height: 1.2em;
    font-size: 1.25em;
    font-weight: 750;
  }
  .note svg {
    overflow: visible;
  }
  :is(.barred, .whole:not(.takes-moves, [role='img']) .open) .note path {
    stroke: var(--outline);
    stroke-width: 2;
  }
  .controls button.suggested {
    box-shadow:
      0 0 0 2px var(--ink-dark),
      0 0 0 5px var(--suggestion);
  }
  .advice {
    position: absolute;
    top: -1.05em;
    display: flex;
    align-items: center;
    padding: 0.1em 0.35em;
    border: 1px solid var(--ink-light);
    border-radius: 1em;
    background: var(--ink-dark);
    color: var(--ink-light);
    font-size: 0.8em;
    font-weight: 650;
  }
  .suggested .advice {
    border-color: var(--ink-dark);
    background: var(--suggestion);
    color: var(--ink-dark);
  }
  @container (width < 23rem) {
    .barred svg,
    .key {
      display: none;
    }
  }
  /* A thumbnail has no room for them. */
  @container (width < 13rem) {
    .whole[role='img'] {
      --room: 0px;
    }
    [role='img'] .controls {
      display: none;
    }
  }
  .moment {
    position: absolute;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-4) var(--space-1) var(--space-2);
    border: 2px solid var(--ink-light);
    border-radius: 2rem;
    background: var(--ink-dark);
    color: var(--ink-light);
    font-size: var(--text-large);
    font-weight: 700;
    white-space: nowrap;
    pointer-events: none;
  }
  .moment svg {
    width: 2rem;
    height: 2rem;
  }
`;
