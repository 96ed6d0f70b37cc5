import { css } from 'lit';

/** A grid of buttons, each a face beside two lines of words. */
export const tileStyles = css`
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-2);
  }
  .tiles button {
    justify-content: start;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    font-weight: inherit;
    text-align: start;
  }
  .tiles button:not(:hover) {
    background: var(--surface);
  }
  .tiles button > span {
    display: grid;
  }
`;
