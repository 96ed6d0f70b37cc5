import { css, html, type TemplateResult } from 'lit';

export const actionRowStyles = css`
  .action {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .action > div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .action button {
    flex: none;
  }
`;

/** A line of the settings: what it is about, how that stands, and its buttons. */
export const actionRow = (label: string, detail: unknown, buttons: TemplateResult): TemplateResult => html`
  <div class="action" role="group" aria-label=${label}>
    <div>
      <p>${label}</p>
      <p class="muted small">${detail}</p>
    </div>
    ${buttons}
  </div>
`;
