import { css } from 'lit';

/** Buttons, fields, and the controls of ../fields.ts. */
export const controls = css`
  button,
  input,
  select,
  textarea {
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: 2.5rem;
    min-height: 2.5rem;
    padding: 0 var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 550;
    cursor: pointer;
  }
  button:where(:hover:enabled) {
    background: var(--raised-hover);
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  button.primary {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 650;
  }
  button.primary:hover:enabled {
    background: var(--accent-hover);
  }
  button.quiet:not(:hover:enabled) {
    background: none;
  }
  button.danger {
    color: var(--danger);
  }
  button.primary.danger,
  button.primary.danger:hover:enabled {
    background: var(--danger);
    color: var(--on-accent);
  }
  button.link {
    margin-inline-end: auto;
    padding: 0;
  }
  button.link,
  button.link:hover:enabled {
    background: none;
    color: var(--accent);
  }
  button.link:hover {
    text-decoration: underline;
  }
  [aria-busy='true'] button {
    cursor: progress;
  }
  /* Large buttons that can be told apart by their pictures alone. */
  .pictured button {
    flex-direction: column;
    padding: var(--space-3);
  }
  .pictured .icon {
    font-size: 2.75rem;
  }
  button.square {
    flex: none;
    padding: 0;
  }
  .field {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .field > :is(span, legend):first-child {
    padding: 0;
    font-weight: 600;
  }
  legend {
    margin-bottom: var(--space-1);
  }
  input:not([type='radio'], [type='checkbox'], [type='range']),
  select,
  textarea {
    min-width: 0;
    min-height: 2.5rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--outline);
    border-radius: var(--radius);
    background: var(--surface);
  }
  /* Chromium's own arrow touches the border, whatever the padding. */
  @media (forced-colors: none) {
    select {
      padding-inline-end: 2rem;
      background: conic-gradient(from -45deg at 50% 100%, currentColor 90deg, transparent 0) right 0.75rem center /
        0.625rem 0.3125rem no-repeat var(--surface);
      appearance: none;
    }
  }
  input {
    accent-color: var(--accent);
  }
  summary {
    width: fit-content;
    padding-block: var(--space-1);
    border-radius: var(--radius-small);
    color: var(--muted);
    font-weight: 600;
    cursor: pointer;
  }
  .segments {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    padding: var(--space-1);
    border-radius: calc(var(--radius) + var(--space-1));
    background: var(--raised);
  }
  .segments label {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: 2.125rem;
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    font-weight: 550;
    white-space: nowrap;
  }
  /* Options that are faces, each over its name. */
  .segments label:has(> parlour-avatar) {
    --size: clamp(2rem, 7vh, 3.5rem);
    flex-direction: column;
    gap: 0;
    padding: var(--space-1);
  }
  /* A field with a face before it. */
  .faced {
    --size: 3.75rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: end;
    gap: var(--space-3);
  }
  .segments label:hover {
    background: var(--raised-hover);
  }
  .segments label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }
  .segments input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .switch {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    cursor: pointer;
  }
  .switch small {
    display: block;
    color: var(--muted);
    font-size: var(--text-small);
  }
  .switch input {
    flex: none;
    width: 2.625rem;
    height: 1.5rem;
    margin: 0;
    border-radius: 1rem;
    background: var(--outline) radial-gradient(circle, var(--surface) 0.54rem, transparent 0.58rem) 0 0 / 1.5rem
      no-repeat;
    appearance: none;
    cursor: inherit;
  }
  .switch input:checked {
    background-color: var(--accent);
    background-position: 100% 0;
  }
  @media (forced-colors: active) {
    /* Backgrounds and shadows are gone, so a line marks what is current, pressed or first. */
    :is(button, tr, td):is([aria-pressed='true'], [aria-current]:not([aria-current='false'])):not(:focus-visible) {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
    button.primary {
      border-width: 3px;
    }
    button.link {
      border: 0;
      text-decoration: underline;
    }
    .bar,
    .meter,
    .progress > span {
      forced-color-adjust: none;
    }
    .segments input:checked {
      border: 3px solid Highlight;
    }
    .switch input {
      width: 1.5rem;
      appearance: auto;
    }
  }
`;
