import { css } from 'lit';

export const fillerStyles = css`
  .whole {
    --controls-height: clamp(2.75rem, 10cqh, 4.25rem);
  }
  .frame > svg {
    overflow: visible;
  }
  :host(.shapeless) .shape {
    display: none;
  }
  .whole:has(.controls) {
    --gap: clamp(var(--space-3), 2.5cqh, var(--space-5));
  }
  .takes-moves .frame:has(.preview) {
    cursor: pointer;
  }
  .controls {
    position: relative;
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: clamp(0.2rem, 1.2cqw, var(--space-2));
    font-size: clamp(0.625rem, min(2.5cqh, 2.9cqw), 0.9375rem);
  }
  [role='img'] .controls {
    font-size: min(2.8cqw, 0.8125rem);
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
  /* A long word pushes the shape out of sight. */
  :is(.barred, .removed) .note {
    flex-wrap: wrap;
    place-content: end center;
    gap: 0 0.15em;
    max-width: calc(100% - 2px);
    padding-inline: 1px;
    overflow: clip;
    font-size: 0.9em;
    line-height: 1.5;
  }
  .open .note {
    height: 1.2em;
    font-size: 1.25em;
    font-weight: 750;
  }
  .note svg {
    overflow: visible;
  }
  :is(.barred, .whole:not(.takes-moves, [role='img']) .open) .note > svg {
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
    bottom: -1.1em;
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
  .advice.win,
  .advice.draw,
  .advice.loss {
    gap: 0.25em;
    border-color: var(--ink-dark);
    background: var(--outcome);
    color: var(--ink-dark);
  }
  .advice:is(.win, .draw, .loss)::before {
    content: '';
    width: 0.7em;
    height: 0.7em;
    background: currentColor;
    clip-path: var(--outcome-sign);
  }
  .suggested .advice:not(.win, .draw, .loss) {
    border-color: var(--ink-dark);
    background: var(--suggestion);
    color: var(--ink-dark);
  }
  @container (width < 28rem) {
    .key {
      display: none;
    }
  }
  @container (width < 23rem) {
    .barred svg {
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
  .fires {
    position: absolute;
    top: -0.62em;
    right: -0.1em;
    display: flex;
    font-size: 1.9em;
  }
  .fires svg {
    overflow: visible;
  }
  .fires svg + svg {
    margin-left: -0.35em;
  }
  parlour-pointing-hand {
    --x: 0.8;
    --y: 0.6;
  }
  .tip {
    position: absolute;
    top: calc(var(--y) * 100%);
    left: calc(var(--x) * 100%);
    z-index: 1;
    width: max-content;
    max-width: 100%;
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-2);
    border: 1px solid var(--outline);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-high);
    font-size: var(--text-small);
    line-height: 1.25;
    /* Shifting it by its own share of the width keeps it on the board at either edge. */
    translate: calc(var(--x) * -100%) calc(var(--lift) * -100%);
    pointer-events: none;
  }
  /* Under the buttons it hides nothing of the move that they preview. */
  .controls .tip {
    top: calc(100% + var(--space-2));
    left: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0 var(--space-4);
    width: 100%;
    min-height: 2.75rem;
    box-shadow: none;
    translate: none;
  }
  .tip p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .tip b {
    margin-inline-end: 0.3em;
  }
  .tip svg {
    flex: none;
    overflow: visible;
    font-size: 1.25rem;
  }
  .moment {
    position: absolute;
    padding: 0.1em 0.7em;
    border: 3px solid var(--paint-ink);
    border-radius: 2rem;
    box-shadow: 0 0 0 3px var(--ink-light);
    color: var(--paint-ink);
    font-size: clamp(1.1rem, 4.5cqmin, 2rem);
    font-weight: 850;
    white-space: nowrap;
    rotate: -4deg;
    pointer-events: none;
  }
`;
