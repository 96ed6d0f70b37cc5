import { css } from 'lit';

export const graphStyles = css`
  figure.card {
    position: relative;
    padding: var(--space-2) var(--space-4) var(--space-3);
  }
  figcaption,
  .key {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  bdi {
    color: var(--text);
  }
  .key {
    margin-inline-start: auto;
  }
  i {
    width: 1rem;
    margin-inline-start: var(--space-1);
    border-top: 2px dotted var(--accent);
  }
  i.proven {
    border-top: 3px solid var(--accent);
  }
  .plot {
    position: relative;
    height: clamp(3rem, 11vh, 8rem);
    margin-top: var(--space-3);
    border-radius: 2px;
    outline-offset: 5px;
    cursor: pointer;
    touch-action: none;
    container-type: inline-size;
  }
  .marks,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .ahead {
    stop-color: var(--accent);
  }
  .behind {
    stop-color: var(--outline);
  }
  .rule {
    stroke: var(--line);
  }
  .rule.middle {
    stroke: var(--outline);
    stroke-opacity: 0.6;
  }
  .curve {
    fill: none;
    stroke: var(--accent);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .curve.estimated {
    stroke-width: 2;
    stroke-dasharray: 0.5 3.5;
  }
  .cursor,
  .point {
    position: absolute;
    left: calc(100% * var(--x));
  }
  .cursor {
    inset-block: -0.25rem;
    border-left: 2px solid var(--text);
    translate: -50% 0;
  }
  .point {
    /* Smaller where the moves lie close together, so that the curve still shows. */
    --size: clamp(0.625rem, 130cqw / var(--moves), 1.125rem);
    bottom: calc(100% * var(--y));
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--surface);
    translate: -50% 50%;
  }
  .now {
    width: 0.625rem;
    height: 0.625rem;
    background: var(--text);
  }
  @media (width < 640px) {
    figcaption {
      flex-wrap: wrap;
    }
  }
  @media (forced-colors: active) {
    .curve {
      stroke: CanvasText;
    }
  }
`;
