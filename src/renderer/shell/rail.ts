import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleHelp, Gamepad2, History, Puzzle, Settings, Trophy } from 'lucide-static';
import { message, type Message } from '../../base/message.ts';
import { login } from '../accounts/login.ts';
import { goTo, type Route, route } from './route.ts';
import { say } from '../ui/words.ts';
import '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';

interface Link {
  readonly label: Message;
  /** An export of lucide-static, or markup. */
  readonly picture: string | TemplateResult;
  readonly to: Route;
  /** The other screens that belong under it. */
  readonly covers?: readonly Route['screen'][];
}

const MAIN_LINKS: readonly Link[] = [
  {
    label: message('rail-play'),
    picture: Gamepad2,
    to: { screen: 'home' },
    covers: ['ladder', 'setup', 'game', 'evening'],
  },
  { label: message('rail-puzzles'), picture: Puzzle, to: { screen: 'puzzles' }, covers: ['puzzle'] },
  {
    label: message('rail-games'),
    picture: History,
    to: { screen: 'games' },
    covers: ['file', 'screenshot', 'review', 'analysis'],
  },
  { label: message('rail-leaders'), picture: Trophy, to: { screen: 'leaders' } },
  { label: message('rail-learn'), picture: CircleHelp, to: { screen: 'learn' } },
];

@customElement('parlour-rail')
export class Rail extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      nav {
        display: flex;
        flex-direction: column;
        gap: var(--space-1);
        height: 100%;
        padding: var(--space-4) var(--space-2);
        overflow: auto;
        border-inline-end: 1px solid var(--line);
        background: var(--surface);
      }
      button {
        flex: none;
        flex-direction: column;
        gap: var(--space-1);
        min-width: 4.25rem;
        padding: 0.625rem 0.125rem;
        color: var(--muted);
        font-size: 0.75rem;
      }
      button[aria-current='page'] {
        background: var(--accent-wash);
        color: var(--accent);
        font-weight: 650;
      }
      .icon {
        font-size: 1.125rem;
      }
      parlour-avatar {
        --size: 1.75rem;
      }
      .gap {
        flex: 1;
      }
      @media (width < 640px) {
        nav {
          flex-direction: row;
          gap: 0;
          padding: var(--space-1);
        }
        button {
          flex: 1;
          gap: 0;
          min-width: 2.5rem;
          padding: 0;
          font-size: 0.6875rem;
        }
        .gap {
          display: none;
        }
      }
      @media (forced-colors: active) {
        button:not([aria-current='page']) {
          border-color: Canvas;
        }
      }
    `,
  ];

  constructor() {
    super();
    this.watch(route, login);
  }

  override render(): TemplateResult {
    const ownLinks: Link[] = [
      { label: message('rail-settings'), picture: Settings, to: { screen: 'settings' } },
      {
        label: message('rail-profile'),
        picture: html`<parlour-avatar .face=${login.value.me?.avatar ?? 'guest'}></parlour-avatar>`,
        to: { screen: 'profile' },
      },
    ];
    return html`
      <nav aria-label="Parlour">
        ${MAIN_LINKS.map(linkButton)}
        <div class="gap"></div>
        ${ownLinks.map(linkButton)}
      </nav>
    `;
  }
}

function linkButton({ label, picture, to, covers = [] }: Link): TemplateResult {
  const isCurrent = [to.screen, ...covers].includes(route.value.screen);
  return html`
    <button class=${isCurrent ? '' : 'quiet'} aria-current=${isCurrent ? 'page' : 'false'} @click=${() => goTo(to)}>
      ${typeof picture === 'string' ? icon(picture) : picture} ${say(label)}
    </button>
  `;
}
