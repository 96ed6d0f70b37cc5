import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LogOut } from 'lucide-static';
import type { User } from '../../features/accounts/calls.ts';
import type { Tallies } from '../../features/profile/calls.ts';
import { GAME_IDS, type GameId } from '../../games/registry.ts';
import { login } from '../accounts/login.ts';
import { ask, attempt } from '../bridge.ts';
import { match } from '../play/match.ts';
import type { Route } from '../shell/route.ts';
import { backButton } from '../ui/back-button.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { segments } from '../ui/fields.ts';
import { gameTabs } from '../ui/game-tabs.ts';
import { icon } from '../ui/icon.ts';
import { loadAlert } from '../ui/load-error.ts';
import { t } from '../ui/words.ts';
import {
  bestResults,
  correspondentTallies,
  headlineFigures,
  rivalTallies,
  rungTallies,
  type Progress,
} from './sections.ts';
import '../ui/avatar.ts';
import '../evenings/trophies.ts';
import '../achievements/achievement-list.ts';
import '../coach/focus-card.ts';
import './rating-card.ts';

const COUNTINGS = ['all', 'ranked'] as const;

async function load(gameId: GameId, other: User | null): Promise<Progress> {
  const [profile, puzzles] = await Promise.all([
    ask('getProfile', { gameId, userId: other?.id }),
    other ? null : ask('getPuzzleProgress', { gameId }),
  ]);
  return { gameId, otherName: other?.name ?? null, profile, puzzles };
}

@customElement('parlour-profile')
export class ProfileScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .page {
        gap: var(--space-4);
      }
      header.row {
        --size: 3rem;
        gap: var(--space-3);
      }
      h1 {
        flex: 1 1 auto;
      }
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
        gap: var(--space-4);
      }
      dl .card {
        padding: var(--space-3);
      }
      dt {
        display: flex;
        align-items: center;
        gap: var(--space-1);
      }
      dd span {
        display: inline-block;
      }
      dd strong {
        font-size: 1.5rem;
      }
      .columns,
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(max(22rem, 40%), 100%), 1fr));
      }
      .columns {
        gap: var(--space-4) var(--space-6);
      }
      section.stack {
        gap: var(--space-3);
      }
      .no-rivals {
        display: grid;
        place-content: center;
        justify-items: center;
        gap: var(--space-2);
        padding: var(--space-4);
        border-radius: var(--radius);
        background: var(--page);
        text-align: center;
      }
      ul {
        column-gap: var(--space-4);
        margin-inline: calc(-1 * var(--space-2));
        padding: 0;
        list-style: none;
      }
      li button {
        width: 100%;
        padding: var(--space-1) var(--space-2);
        text-align: start;
      }
      .board {
        flex: 1;
        white-space: normal;
        font-weight: 450;
      }
      .rank {
        min-width: 4.25rem;
        border-radius: 1rem;
        color: var(--muted);
        text-align: center;
      }
      .rank[data-rank='1'] {
        background: var(--gold);
        color: var(--ink-dark);
      }
      @media (width < 900px) {
        dt .icon {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) route!: Extract<Route, { screen: 'profile' }>;
  @state() private pickedId: GameId | undefined;
  @state() private counting: keyof Tallies = 'all';

  readonly #progress = new Task(this, {
    task: ([gameId]) => load(gameId, this.#other),
    args: () => [this.#gameId, this.route.userId] as const,
  });

  get #gameId(): GameId {
    return this.pickedId ?? this.route.gameId ?? match.value?.gameId ?? GAME_IDS[0];
  }

  /** Whose records these are, unless they are the logged-in user's own. */
  get #other(): User | null {
    const { me, users } = login.value;
    return users.find(({ id }) => id === this.route.userId && id !== me?.id) ?? null;
  }

  override render(): TemplateResult | typeof nothing {
    const { me } = login.value;
    const { value, error } = this.#progress;
    if (!me) return nothing;
    const other = this.#other;
    const { id, avatar, name } = other ?? me;
    return html`
      <div class="page">
        <header class="row">
          ${this.route.userId ? backButton(t('back'), { screen: 'leaders', gameId: this.route.gameId }) : nothing}
          <parlour-avatar .face=${avatar}></parlour-avatar>
          <h1 class="wrapped"><bdi>${name}</bdi></h1>
          ${gameTabs(this.#gameId, (gameId) => (this.pickedId = gameId))}
          <button ?hidden=${other !== null} @click=${() => attempt('logOut')}>
            ${icon(LogOut)} ${t('profile-log-out')}
          </button>
        </header>
        <parlour-trophies .userId=${id}></parlour-trophies>
        ${error ? loadAlert(error) : value && this.#body(value)}
        ${value ? html`<parlour-achievement-list .userId=${(other ?? me).id}></parlour-achievement-list>` : nothing}
      </div>
    `;
  }

  #body(progress: Progress): TemplateResult {
    const { counting } = this;
    const options = COUNTINGS.map((value) => ({ value, label: t(`profile-counting-${value}`) }));
    const onChange = (chosen: keyof Tallies): void => void (this.counting = chosen);
    return html`
      <parlour-rating-card
        .gameId=${progress.gameId}
        .profile=${progress.profile}
        .otherName=${progress.otherName}
      ></parlour-rating-card>
      ${headlineFigures(progress)}
      ${progress.otherName ? nothing : html`<parlour-focus-card .gameId=${progress.gameId}></parlour-focus-card>`}
      <section class="card stack" aria-labelledby="results">
        <div class="row spread">
          <h2 id="results">${t('profile-results')}</h2>
          ${segments({ label: t('profile-counting'), hidesLabel: true, options, value: counting, onChange })}
        </div>
        <div class="columns">
          ${rungTallies(progress, counting)} ${rivalTallies(progress, counting)} ${correspondentTallies(progress)}
        </div>
      </section>
      <section class="card stack" aria-labelledby="bests">
        <h2 id="bests">${t('profile-bests')}</h2>
        ${bestResults(progress)}
      </section>
    `;
  }
}
