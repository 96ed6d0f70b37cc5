import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';

/** Shows an export of lucide-static. It is decoration: whatever holds it needs words of its own. */
export const icon = (lucideSvg: string): TemplateResult =>
  html`<span class="icon" aria-hidden="true">${unsafeHTML(lucideSvg)}</span>`;
