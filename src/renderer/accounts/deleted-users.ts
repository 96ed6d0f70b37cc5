import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { DeletedUser } from '../../features/accounts/calls.ts';
import '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { logIn } from './log-in.ts';
import { t } from '../ui/words.ts';

const deletedRow = (user: DeletedUser): TemplateResult => html`
  <li>
    <parlour-avatar .face=${user.avatar}></parlour-avatar>
    <bdi class="clipped">${user.name}</bdi>
    <span class="muted small"
      >${user.daysLeft > 0 ? t('deleted-days-left', { count: user.daysLeft }) : t('deleted-last-chance')}</span
    >
    <button
      aria-label=${t('deleted-bring-back-named', { name: user.name })}
      @click=${() => logIn(user, 'undoDeletion')}
    >
      ${t('deleted-bring-back')}
    </button>
  </li>
`;

/** Those whose deletion can still be undone. */
@customElement('parlour-deleted-users')
export class DeletedUsers extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        width: min(24rem, 100%);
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
