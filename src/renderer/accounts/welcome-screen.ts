import appIcon from '../../../build/icon.svg';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ArchiveRestore, Lock, Plus } from 'lucide-static';
import type { User } from '../../features/accounts/calls.ts';
import { languageField } from '../settings/language-field.ts';
import { importOnWelcome } from '../transfer/importing.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { momentOf } from '../ui/format.ts';
import { icon } from '../ui/icon.ts';
import { t } from '../ui/words.ts';
import { logIn } from './log-in.ts';
import { login } from './login.ts';
import '../ui/avatar.ts';
import './deleted-users.ts';
import './sign-up-form.ts';

const userTile = (user: User): TemplateResult => html`
  <button class="card tile" @click=${() => logIn(user)}>
    <parlour-avatar .face=${user.avatar}></parlour-avatar>
    <bdi class="clipped" title=${user.name}>${user.name}</bdi>
    <span class="lock muted" role="img" aria-label=${t('welcome-has-password')} ?hidden=${!user.hasPassword}
      >${icon(Lock)}</span
    >
  </button>
`;

const resetWarning = ({ name, resetsAt }: User): TemplateResult | typeof nothing =>
  resetsAt === null ? nothing : html`<p class="reset">${t('reset-pending', { name, when: momentOf(resetsAt) })}</p>`;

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
      .reset {
        max-width: 36rem;
        padding: var(--space-2) var(--space-3);
        border-radius: var(--radius);
        background: var(--accent-wash);
        text-align: center;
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
      ${[...users, ...deletedUsers].map(resetWarning)}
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
      <button class="quiet" ?hidden=${login.value.users.length > 0} @click=${importOnWelcome}>
        ${icon(ArchiveRestore)} ${t('welcome-import')}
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
