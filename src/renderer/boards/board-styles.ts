import { css } from 'lit';

export const boardStyles = css`
  :host {
    width: 100%;
    height: 100%;
    container-type: size;
  }
  .whole {
    --room: 0px;
    --board-width: min(100cqw, (100cqh - var(--room)) * var(--ratio));
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  .whole:has(.controls) {
    --gap: clamp(var(--space-2), 2cqh, var(--space-4));
    --room: calc(var(--controls-height) + var(--gap));
    gap: var(--gap);
  }
  .controls {
    flex: none;
    width: clamp(min(26rem, 100cqw), var(--board-width), 44rem);
    height: var(--controls-height);
  }
  .frame {
    position: relative;
    flex: none;
    width: var(--board-width);
    aspect-ratio: var(--ratio);
  }
  .frame > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    forced-color-adjust: none;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  [role='grid'] {
    overflow: visible;
  }
  [data-cell] {
    outline: none;
    fill: none;
    pointer-events: fill;
  }
  [role='gridcell']:focus-visible {
    /* A light line with a dark rim shows on every colour. */
    filter: drop-shadow(0 0 2px var(--ink-dark)) drop-shadow(0 0 1px var(--ink-dark))
      drop-shadow(0 0 1px var(--ink-dark));
    stroke: var(--ink-light);
    stroke-width: 7;
  }
  .tag .plate {
    fill: var(--ink-dark);
    stroke: var(--ink-light);
    stroke-width: 2;
  }
  .tag text {
    fill: var(--ink-light);
    font-size: 33px;
  }
  .tag.suggested .plate {
    fill: var(--suggestion);
    stroke: var(--ink-dark);
  }
  .win {
    --outcome: var(--outcome-win);
    --outcome-sign: polygon(50% 0, 100% 100%, 0 100%);
  }
  .draw {
    --outcome: var(--outcome-draw);
    --outcome-sign: inset(10%);
  }
  .loss {
    --outcome: var(--outcome-loss);
    --outcome-sign: polygon(0 0, 100% 0, 50% 100%);
  }
  .tag:is(.win, .draw, .loss) .plate {
    fill: var(--outcome);
    stroke: var(--ink-dark);
    stroke-width: 3;
  }
  .tag.suggested:is(.win, .draw, .loss) .plate {
    stroke: var(--suggestion);
    stroke-width: 7;
  }
  .tag:is(.suggested, .win, .draw, .loss) text {
    fill: var(--ink-dark);
  }
`;
