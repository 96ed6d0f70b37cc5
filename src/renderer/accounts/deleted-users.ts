import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { DeletedUser } from '../../features/accounts/calls.ts';
import { bridge } from '../bridge.ts';
import { showForm } from '../ui/call-form.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { t } from '../ui/words.ts';
import { logIn } from './log-in.ts';
import '../ui/avatar.ts';

const erase = ({ id: userId, name }: DeletedUser): Promise<unknown> =>
  showForm({
    heading: t('erase-question', { name }),
    content: html`<p class="muted">${t('erase-cost', { name })}</p>`,
    action: t('erase-confirm'),
    isDangerous: true,
    submit: () => bridge.call('erase', { userId }),
  });

const deletedRow = (user: DeletedUser): TemplateResult => html`
  <li>
    <parlour-avatar .face=${user.avatar}></parlour-avatar>
    <bdi class="clipped">${user.name}</bdi>
    ${
      user.daysLeft > 0
        ? html`<span class="muted small">${t('deleted-days-left', { count: user.daysLeft })}</span>`
        : html`<button aria-label=${t('erase-named', { name: user.name })} @click=${() => erase(user)}>
            ${t('erase')}
          </button>`
    }
    <button
      aria-label=${t('deleted-bring-back-named', { name: user.name })}
      @click=${() => logIn(user, 'undoDeletion')}
    >
      ${t('deleted-bring-back')}
    </button>
  </li>
`;

/** Those who have deleted themselves, and can come back until somebody erases them. */
@customElement('parlour-deleted-users')
export class DeletedUsers extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        width: min(28rem, 100%);
      }
      h2 {
        font-size: var(--text-body);
        text-align: center;
      }
      ul {
        padding: 0;
      }
      li {
        --size: 2rem;
        display: flex;
        align-items: center;
        gap: var(--space-3);
        margin-top: var(--space-2);
        white-space: nowrap;
      }
      bdi {
        margin-inline-end: auto;
        font-weight: 550;
      }
      button {
        flex: none;
      }
    `,
  ];

  @property({ attribute: false }) users: readonly DeletedUser[] = [];

  override render(): TemplateResult {
    return html`
      <h2 class="muted">${t('deleted-heading')}</h2>
      <ul>
        ${this.users.map(deletedRow)}
      </ul>
    `;
  }
}
