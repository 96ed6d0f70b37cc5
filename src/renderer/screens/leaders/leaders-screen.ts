import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Trophy } from 'lucide-static';
import { boardName, headlineBoard, type LeaderboardId, type Measure } from '../../../core/leaderboards.ts';
import { DAILY_GAME_IDS } from '../../../core/progress/daily.ts';
import { GAME_IDS, type GameId, games } from '../../../games/registry.ts';
import type { Leaderboard } from '../../../shared/calls/leaderboards.ts';
import { ask } from '../../bridge.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import '../../components/empty-state.ts';
import { dropdown, segments } from '../../components/fields.ts';
import { type DailyRoute, goTo } from '../../state/route.ts';
import './daily-standings.ts';
import './earlier-records.ts';
import './standings.ts';

const RANKED_BY: Readonly<Record<Measure, string>> = {
  time: 'Fastest win, by your own thinking time',
  margin: 'Widest winning margin, then fastest',
  moves: 'Fewest moves by both players, then fastest',
};

const TABS = [
  ...GAME_IDS.map((gameId) => ({ label: games[gameId].name, value: { gameId, isDaily: false } })),
  ...DAILY_GAME_IDS.map((gameId) => ({ label: `Daily ${games[gameId].name}`, value: { gameId, isDaily: true } })),
];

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
  return html`
    <parlour-empty-state
      class="card"
      .picture=${Trophy}
      heading="First place is free"
      text="Beat Hard in a ranked game and your name goes here. Every other level gets a board once somebody beats it."
    >
      <button class="primary" @click=${setUp}>Play Hard</button>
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
    if (error instanceof Error) return html`<p class="page error" role="alert">${error.message}</p>`;
    if (!value) return nothing;
    const { daily } = this;
    return html`
      <div class="page">
        <header class="row spread">
          <h1>Leaderboards</h1>
          ${this.#tabs((daily ?? this.board ?? value.board).gameId)}
        </header>
        ${daily ? html`<parlour-daily-standings .gameId=${daily.gameId} .day=${daily.day}></parlour-daily-standings>` : this.#standings(value)}
      </div>
    `;
  }

  #tabs(shownId: GameId): TemplateResult {
    const shown = TABS.find(({ value }) => value.gameId === shownId && value.isDaily === Boolean(this.daily));
    return segments({
      label: 'Game',
      hidesLabel: true,
      options: TABS,
      value: (shown ?? TABS[0]).value,
      onChange: ({ gameId, isDaily }) => {
        this.board = headlineBoard(gameId);
        this.daily = isDaily ? { gameId } : undefined;
      },
    });
  }

  #standings(value: Loaded): TemplateResult {
    const { board, leaderboard } = value;
    const { measure } = games[board.gameId].ranking;
    return html`
      <div class="row spread">
        <div>
          <h2>${boardName(board)}</h2>
          <p class="muted small">${RANKED_BY[measure]}</p>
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
      label: 'Leaderboard',
      hidesLabel: true,
      options: boards.map((each) => ({ value: each, label: boardName(each) })),
      value: boards.find((each) => boardName(each) === boardName(board)) ?? board,
      onChange: (chosen) => (this.board = chosen),
    });
  }
}
