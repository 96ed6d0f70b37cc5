import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Trophy } from 'lucide-static';
import { titledName } from '../../features/ladder/cast.ts';
import type { Leaderboard } from '../../features/leaders/calls.ts';
import { boardName, measureOf, withOtherMeasures, type LeaderboardId } from '../../features/leaders/leaderboards.ts';
import type { GameId } from '../../games/registry.ts';
import { ask } from '../bridge.ts';
import { goTo } from '../shell/route.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { dropdown } from '../ui/fields.ts';
import { say, t } from '../ui/words.ts';
import '../ui/empty-state.ts';
import './standings.ts';

export interface Records {
  /** The game's main boards, and the one that is shown. */
  readonly boards: readonly LeaderboardId[];
  readonly board: LeaderboardId;
  /** That board's wins, ranked in each of the game's ways. */
  readonly rankings: readonly { readonly board: LeaderboardId; readonly leaderboard: Leaderboard }[];
}

const rankingsOf = (main: LeaderboardId): Promise<Records['rankings']> =>
  Promise.all(
    withOtherMeasures(main).map(async (board) => ({ board, leaderboard: await ask('getLeaderboard', board) })),
  );

const hasRows = ({ rankings }: Records): boolean => rankings[0].leaderboard.rows.length > 0;

/** The board that is `wanted`, or else the headline, unless that is empty while another is not. */
export async function loadRecords(gameId: GameId, wanted?: LeaderboardId): Promise<Records> {
  const boards = await ask('listLeaderboards', { gameId });
  const chosen = boards.find(({ variant, opponent }) => variant === wanted?.variant && opponent === wanted.opponent);
  const recordsOf = async (board: LeaderboardId): Promise<Records> => ({
    boards,
    board,
    rankings: await rankingsOf(board),
  });
  const records = await recordsOf(chosen ?? boards[0]);
  return chosen || hasRows(records) || boards.length === 1 ? records : recordsOf(boards[1]);
}

function emptyBoard({ gameId }: LeaderboardId): TemplateResult {
  const setUp = (): void => goTo({ screen: 'setup', gameId, mode: 'computer', level: 'hard' });
  const level = titledName(gameId, { level: 'hard' });
  return html`
    <parlour-empty-state
      class="card"
      .picture=${Trophy}
      heading=${t('leaders-empty-heading')}
      text=${t('leaders-empty-text', { level })}
    >
      <button class="primary" @click=${setUp}>${t('ladder-play', { name: level })}</button>
    </parlour-empty-state>
  `;
}

const ranking = ({ board, leaderboard }: Records['rankings'][number]): TemplateResult => html`
  <div class="stack">
    <h3 class="muted small">${t(`leaders-ranked-by-${measureOf(board)}`)}</h3>
    ${
      leaderboard.rows.length > 0
        ? html`<parlour-standings .leaderboard=${leaderboard} .measure=${measureOf(board)}></parlour-standings>`
        : html`<p class="card muted">${t('leaders-board-empty')}</p>`
    }
  </div>
`;

/** A game's best wins against one opponent, and the way to the other opponents. */
@customElement('parlour-game-records')
export class GameRecords extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        gap: var(--space-3);
      }
      .rankings {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(23rem, 100%), 1fr));
        gap: var(--space-5);
      }
      h3.small {
        font-weight: 400;
      }
    `,
  ];

  @property({ attribute: false }) records!: Records;
  @property({ attribute: false }) onChoose!: (board: LeaderboardId) => void;

  override render(): TemplateResult {
    const { boards, board, rankings } = this.records;
    const options = boards.map((value) => ({ value, label: say(boardName(value)) }));
    const label = t('leaders-choose-board');
    return html`
      <div class="row spread">
        <h2>${say(boardName(board))}</h2>
        ${boards.length > 1 ? dropdown({ label, hidesLabel: true, options, value: board, onChange: this.onChoose }) : nothing}
      </div>
      ${hasRows(this.records) ? html`<div class="rankings">${rankings.map(ranking)}</div>` : emptyBoard(board)}
    `;
  }
}
