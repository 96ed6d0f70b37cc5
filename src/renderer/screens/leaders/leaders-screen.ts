import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Trophy } from 'lucide-static';
import { boardName, headlineBoard, type LeaderboardId, measureOf } from '../../../core/leaderboards.ts';
import { DAILY_GAME_IDS } from '../../../core/progress/daily.ts';
import { GAME_IDS, type GameId, games } from '../../../games/registry.ts';
import type { Leaderboard } from '../../../shared/calls/leaderboards.ts';
import { ask } from '../../bridge.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import '../../components/empty-state.ts';
import { dropdown, segments } from '../../components/fields.ts';
import { loadError } from '../../components/load-error.ts';
import { type DailyRoute, goTo } from '../../state/route.ts';
import { say, t } from '../../words.ts';
import './daily-standings.ts';
import './earlier-records.ts';
import './standings.ts';

const TABS = [
  ...GAME_IDS.map((gameId) => ({ gameId, isDaily: false })),
  ...DAILY_GAME_IDS.map((gameId) => ({ gameId, isDaily: true })),
];

const tabName = ({ gameId, isDaily }: (typeof TABS)[number]): string =>
  isDaily ? t('daily-game', { game: games[gameId].name }) : say(games[gameId].name);

interface Loaded {
  readonly board: LeaderboardId;
  readonly boards: readonly LeaderboardId[];
  readonly leaderboard: Leaderboard;
}

async function load(board = headlineBoard(GAME_IDS[0])): Promise<Loaded> {
  const [boards, leaderboard] = await Promise.all([
    ask('listLeaderboards', { gameId: board.gameId }),
    ask('getLeaderboard', board),
  ]);
  return { board, boards, leaderboard };
}

function emptyBoard({ gameId }: LeaderboardId): TemplateResult {
  const setUp = (): void => goTo({ screen: 'setup', gameId, mode: 'computer', level: 'hard' });
  const level = t('level-hard');
  return html`
    <parlour-empty-state
      class="card"
      .picture=${Trophy}
      heading=${t('leaders-empty-heading')}
      text=${t('leaders-empty-text', { level })}
    >
      <button class="primary" @click=${setUp}>${t('leaders-play-level', { level })}</button>
    </parlour-empty-state>
  `;
}

@customElement('parlour-leaders')
export class LeadersScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .page {
        --page-width: 52rem;
      }
    `,
  ];

  @property({ attribute: false }) board: LeaderboardId | undefined;
  /** Shown in place of `board`. */
  @property({ attribute: false }) daily: DailyRoute | undefined;

  readonly #loaded = new Task(this, { task: ([board]) => load(board), args: () => [this.board] as const });

  override render(): TemplateResult | typeof nothing {
    const { value, error } = this.#loaded;
    if (error) return html`<p class="page error" role="alert">${say(loadError(error))}</p>`;
    if (!value) return nothing;
    const { daily } = this;
    return html`
      <div class="page">
        <header class="row spread">
          <h1>${t('leaders-heading')}</h1>
          ${this.#tabs((daily ?? this.board ?? value.board).gameId)}
        </header>
        ${daily ? html`<parlour-daily-standings .gameId=${daily.gameId} .day=${daily.day}></parlour-daily-standings>` : this.#standings(value)}
      </div>
    `;
  }

  #tabs(shownId: GameId): TemplateResult {
    const shown = TABS.find(({ gameId, isDaily }) => gameId === shownId && isDaily === Boolean(this.daily));
    return segments({
      label: t('leaders-choose-game'),
      hidesLabel: true,
      options: TABS.map((value) => ({ value, label: tabName(value) })),
      value: shown ?? TABS[0],
      onChange: ({ gameId, isDaily }) => {
        this.board = headlineBoard(gameId);
        this.daily = isDaily ? { gameId } : undefined;
      },
    });
  }

  #standings(value: Loaded): TemplateResult {
    const { board, leaderboard } = value;
    const measure = measureOf(board);
    return html`
      <div class="row spread">
        <div>
          <h2>${say(boardName(board))}</h2>
          <p class="muted small">${t(`leaders-ranked-by-${measure}`)}</p>
        </div>
        ${value.boards.length > 1 ? this.#boardChooser(value) : nothing}
      </div>
      ${
        leaderboard.rows.length > 0
          ? html`<parlour-standings .leaderboard=${leaderboard} .measure=${measure}></parlour-standings>`
          : emptyBoard(board)
      }
      <parlour-earlier-records .gameId=${board.gameId}></parlour-earlier-records>
    `;
  }

  #boardChooser({ board, boards }: Loaded): TemplateResult {
    return dropdown({
      label: t('leaders-choose-board'),
      hidesLabel: true,
      options: boards.map((each) => ({ value: each, label: say(boardName(each)) })),
      value: boards.find((each) => say(boardName(each)) === say(boardName(board))) ?? board,
      onChange: (chosen) => (this.board = chosen),
    });
  }
}
