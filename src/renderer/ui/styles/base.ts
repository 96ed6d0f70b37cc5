import { css } from 'lit';

/** Type, focus and a few layout classes, for every element. */
export const base = css`
  :host {
    display: block;
  }
  :host,
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  * {
    scrollbar-width: thin;
  }
  [hidden] {
    display: none !important;
  }
  h1,
  h2,
  h3,
  p,
  ol,
  ul,
  dl,
  dd,
  figure {
    margin: 0;
  }
  h1 {
    font-size: var(--text-title);
    line-height: 1.2;
    letter-spacing: -0.02em;
  }
  h2 {
    font-size: var(--text-large);
    line-height: 1.25;
    letter-spacing: -0.01em;
  }
  h3 {
    font-size: var(--text-body);
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  [tabindex='-1']:is(h1, h2, main):focus-visible {
    outline: none;
  }
  kbd {
    padding: 0 0.4em;
    border: 1px solid var(--outline);
    border-radius: var(--radius-small);
    font: inherit;
    font-size: var(--text-small);
    white-space: nowrap;
  }
  .icon {
    display: inline-flex;
    flex: none;
  }
  .icon svg {
    width: 1.2em;
    height: 1.2em;
  }
  .muted {
    color: var(--muted);
  }
  .small {
    font-size: var(--text-small);
  }
  .error {
    color: var(--danger);
  }
  .figures {
    font-variant-numeric: tabular-nums;
  }
  .clipped {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* For a sentence, which in another language may be longer, and must still be read whole. */
  .wrapped {
    min-width: 0;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .card {
    padding: var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
  .row.spread {
    justify-content: space-between;
  }
  .row.even > * {
    flex: 1;
  }
  .row.even > .field {
    align-self: end;
  }
  .row.end {
    justify-content: flex-end;
  }
  /* The column of a screen that scrolls. */
  .page {
    display: flex;
    flex-direction: column;
    gap: var(--space-5);
    max-width: var(--page-width, 64rem);
    margin-inline: auto;
    padding: clamp(var(--space-3), 3.5vw, var(--space-6));
  }
  .for-readers {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
