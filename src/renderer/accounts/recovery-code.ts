import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { NewRecoveryCode } from '../../features/accounts/calls.ts';
import { t } from '../ui/words.ts';
import { showDialog } from '../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';

@customElement('parlour-recovery-code')
export class RecoveryCode extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host(:focus-visible) {
        outline: none !important;
      }
      p {
        padding: var(--space-4) var(--space-2);
        border-radius: var(--radius);
        background: var(--accent-wash);
        font: 600 var(--text-large) monospace;
        letter-spacing: 0.06em;
        text-align: center;
        user-select: all;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<p><slot></slot></p>`;
  }
}

export async function showRecoveryCode(code: NewRecoveryCode): Promise<void> {
  if (code === null) return;
  await showDialog(
    t('recovery-heading'),
    (close) => html`
      <p class="muted">${t('recovery-purpose')}</p>
      <!-- It takes the focus, so that the Enter that led here cannot dismiss it unread. -->
      <parlour-recovery-code tabindex="-1" autofocus>${code}</parlour-recovery-code>
      <p class="muted">${t('recovery-keep-safe')}</p>
      <div class="row end">
        <button class="primary" @click=${() => close(null)}>${t('recovery-written-down')}</button>
      </div>
    `,
    { needsAnswer: true },
  );
}
