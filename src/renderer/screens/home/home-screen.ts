import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Play } from 'lucide-static';
import { DAILY_GAME_IDS } from '../../../core/progress/daily.ts';
import { GAME_IDS } from '../../../games/registry.ts';
import type { DailyStatus } from '../../../shared/calls/daily.ts';
import type { UnfinishedGame } from '../../../shared/calls/play.ts';
import { ask } from '../../bridge.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { icon } from '../../components/icon.ts';
import { resumeGame } from '../../flows/start-game.ts';
import { login } from '../../state/login.ts';
import { t } from '../../words.ts';
import './daily-card.ts';
import './game-card.ts';

function resumeButton(game: UnfinishedGame): TemplateResult {
  const others = game.seats.filter(({ player }) => player.kind !== 'user' || player.userId !== login.value.me?.id);
  const [first, second] = others.map(({ name }) => name);
  const moves = t('move-count', { count: game.moveCount });
  const details =
    others.length > 1
      ? t('home-resume-between', { first, second, moves })
      : t('home-resume-against', { opponent: first, moves });
  return html`
    <button class="card resume" @click=${() => resumeGame(game)}>
      ${icon(Play)}
      <span class="clipped">
        <strong>${t('home-resume', { game: game.name })}</strong>
        <span class="muted small clipped">${details}</span>
      </span>
    </button>
  `;
}

async function load(): Promise<{ unfinished: UnfinishedGame[]; dailies: DailyStatus[] }> {
  const [unfinished, ...dailies] = await Promise.all([
    ask('listUnfinished'),
    ...DAILY_GAME_IDS.map((gameId) => ask('getDaily', { gameId })),
  ]);
  // Today's try is resumed from its own card.
  const hasCard = ({ day }: UnfinishedGame): boolean =>
    dailies.some(({ today, ownTry }) => day === today && ownTry === 'running');
  return { unfinished: unfinished.filter((game) => !hasCard(game)), dailies };
}

@customElement('parlour-home')
export class HomeScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .page {
        gap: var(--space-4);
      }
      .grid {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(12.5rem, 1fr));
        gap: var(--space-4);
      }
      .resumes {
        grid-template-columns: repeat(auto-fill, minmax(min(max(17rem, 30%), 100%), 1fr));
      }
      .resume {
        justify-content: start;
        gap: var(--space-3);
        padding: var(--space-3);
        border-color: var(--accent);
        font-weight: 400;
        text-align: start;
      }
      .resume:hover {
        background: var(--accent-wash);
      }
      .resume .icon {
        padding: var(--space-2);
        border-radius: 50%;
        background: var(--accent);
        color: var(--on-accent);
      }
      .resume span span {
        display: block;
      }
    `,
  ];

  readonly #loaded = new Task(this, { task: load, args: () => [] });

  constructor() {
    super();
    // A window that was left open overnight should offer the new day's board.
    this.whileConnected(() => {
      const reload = (): void => void this.#loaded.run();
      window.addEventListener('focus', reload);
      return () => window.removeEventListener('focus', reload);
    });
  }

  override render(): TemplateResult | typeof nothing {
    // Waiting for the list keeps the cards from jumping under the pointer when it comes.
    if (!this.#loaded.value && !this.#loaded.error) return nothing;
    const { unfinished = [], dailies = [] } = this.#loaded.value ?? {};
    return html`
      <div class="page">
        <h1 class="clipped">${t('home-greeting', { name: login.value.me?.name ?? '' })}</h1>
        <div class="grid resumes" ?hidden=${unfinished.length === 0}>${unfinished.map(resumeButton)}</div>
        <div class="grid">${GAME_IDS.map((id) => html`<parlour-game-card .gameId=${id}></parlour-game-card>`)}</div>
        ${dailies.map((status, index) => html`<parlour-daily-card .gameId=${DAILY_GAME_IDS[index]} .status=${status} @outdated=${() => this.#loaded.run()}></parlour-daily-card>`)}
      </div>
    `;
  }
}
