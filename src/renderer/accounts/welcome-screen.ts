import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ArchiveRestore, Lock, Plus } from 'lucide-static';
import appIcon from '../../../build/icon.svg';
import type { User } from '../../features/accounts/calls.ts';
import '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { languageField } from '../settings/language-field.ts';
import { logIn } from './log-in.ts';
import { restore } from '../transfer/restore.ts';
import { login } from './login.ts';
import { showRefusal } from '../ui/notices.ts';
import { t } from '../ui/words.ts';
import './deleted-users.ts';
import './sign-up-form.ts';

async function restoreOrNotify(): Promise<void> {
  const failed = await restore();
  if (failed) showRefusal(failed.error);
}

const userTile = (user: User): TemplateResult => html`
  <button class="card tile" @click=${() => logIn(user)}>
    <parlour-avatar .face=${user.avatar}></parlour-avatar>
    <bdi class="clipped" title=${user.name}>${user.name}</bdi>
    <span class="lock muted" role="img" aria-label=${t('welcome-has-password')} ?hidden=${!user.hasPassword}
      >${icon(Lock)}</span
    >
  </button>
`;

/** Shown while nobody is logged in. */
@customElement('parlour-welcome')
export class WelcomeScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        align-content: center;
        min-height: 100%;
      }
      .page {
        --page-width: 52rem;
        align-items: center;
        width: 100%;
      }
      header {
        gap: var(--space-2);
        text-align: center;
      }
      footer .field {
        justify-items: center;
        align-items: center;
        text-align: center;
      }
      parlour-sign-up-form {
        width: min(24rem, 100%);
      }
      .row {
        justify-content: center;
        gap: var(--space-3);
      }
      .tile {
        --size: 4rem;
        position: relative;
        flex-direction: column;
        width: 9rem;
        height: 9rem;
        padding: var(--space-3);
      }
      .tile:hover {
        border-color: var(--accent);
      }
      .tile bdi {
        max-width: 100%;
      }
      .lock {
        position: absolute;
        inset: var(--space-3) var(--space-3) auto auto;
        font-size: 0.75rem;
      }
      .new {
        border: 1px dashed var(--outline);
        background: none;
        box-shadow: none;
      }
      .new .icon {
        align-items: center;
        height: var(--size);
        font-size: 1.5rem;
      }
      /* The language has to be in view for somebody who cannot read this one. */
      @media (height < 800px) {
        .page {
          gap: var(--space-3);
          padding-block: var(--space-3);
        }
        header.stack {
          gap: 0;
        }
        .page > .quiet {
          margin-block: calc(-1 * var(--space-2));
        }
        img:has(~ parlour-sign-up-form) {
          display: none;
        }
        .tile {
          --size: 3.5rem;
          width: 7.5rem;
          height: 7rem;
          padding: var(--space-2);
        }
      }
    `,
  ];

  @state() private isSigningUp = false;

  constructor() {
    super();
    this.watch(login);
  }

  override render(): TemplateResult {
    const { users, deletedUsers } = login.value;
    return html`<div class="page">
      <img src=${appIcon} alt="" width="72" height="72" draggable="false" />
      ${this.isSigningUp || users.length === 0 ? this.#signUp() : this.#users(users)}
      <parlour-deleted-users .users=${deletedUsers} ?hidden=${deletedUsers.length === 0}></parlour-deleted-users>
      <footer>${languageField({ hidesLabel: true })}</footer>
    </div>`;
  }

  #signUp(): TemplateResult {
    return html`
      <header class="stack">
        <h1>${t('welcome-heading')}</h1>
        <p class="muted">${t('welcome-pick-a-name')}</p>
      </header>
      <parlour-sign-up-form @cancelled=${() => (this.isSigningUp = false)}></parlour-sign-up-form>
      <button
        class="quiet"
        ?hidden=${login.value.users.length + login.value.deletedUsers.length > 0}
        @click=${restoreOrNotify}
      >
        ${icon(ArchiveRestore)} ${t('welcome-restore')}
      </button>
    `;
  }

  #users(users: readonly User[]): TemplateResult {
    return html`
      <h1>${t('welcome-who')}</h1>
      <div class="row">
        ${users.map(userTile)}
        <button class="card tile new" @click=${() => (this.isSigningUp = true)}>
          ${icon(Plus)} ${t('welcome-new-player')}
        </button>
      </div>
    `;
  }
}
