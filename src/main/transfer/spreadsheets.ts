import { stringify } from 'csv-stringify';
import { createWriteStream, rmSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { formatCode, sharedGameOf } from '../../core/codes.ts';
import { boardName } from '../../core/leaderboards.ts';
import { replayRecord, seatOfUser } from '../../core/match/record.ts';
import { UNRANKED_REASONS } from '../../core/match/unranked.ts';
import { type Day, dayAt } from '../../core/progress/days.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { opponentOf } from '../../games/seats.ts';
import { capitalised } from '../../games/words.ts';
import type { LeaderboardRow } from '../../shared/calls/leaderboards.ts';
import { seatViews } from '../play/seat-views.ts';
import type { DailyBoard } from '../progress/daily-board.ts';
import type { DatedGame } from '../store/history.ts';
import type { Store } from '../store/store.ts';
import { putInPlace } from '../backups/copies.ts';

type Row = readonly (string | number | null)[];

const EVERY_ROW = -1;
/** Each game is replayed for its score, so main takes a breath after this many. */
const GAMES_AT_ONCE = 20;

/** "2030-01-15 18:05:09": the one form that spreadsheets read alike in every country. */
const localTime = (at: number): string => `${dayAt(at)} ${new Date(at).toTimeString().split(' ')[0]}`;

/**
 * The CSV writer disarms a cell that starts like a formula. A name has two more ways to go wrong: "007" or "3-1" turns
 * into a number or a date, and a spreadsheet that splits at semicolons starts a new cell in the middle of it.
 */
function asText(name: string): string {
  const whole = name.replaceAll(/;(?=[\s"]*[=+\-@＝＋－＠])/g, ";'");
  return /^(?:[\d.(][\P{L}e]*|true|false)$/iu.test(whole) ? `'${whole}` : whole;
}

function* boardRows(gameId: GameId, board: string, rows: readonly LeaderboardRow[]): Generator<Row> {
  const game = games[gameId];
  for (const { rank, name, ms, margin, moves, achievedAt } of rows) {
    const figures = [ms / 1000, game.keepsScore ? margin : null, moves];
    yield [game.name, board, rank, asText(name), ...figures, localTime(achievedAt)];
  }
}

/** Every board that the user could look at, which leaves out a daily one that they have yet to play. */
export function* leaderboardRows({ leaderboards, dailyTries }: Store, daily: DailyBoard): Generator<Row> {
  yield ['Game', 'Leaderboard', 'Rank', 'Player', 'Seconds', 'Margin', 'Moves', 'Date'];
  for (const gameId of GAME_IDS) {
    for (const board of leaderboards.boardsWithRows(gameId))
      yield* boardRows(gameId, boardName(board), leaderboards.top(board, EVERY_ROW));
    const dayAfter = (day: Day): Day | null => dailyTries.dayBeside({ gameId, day }, 'later');
    for (let day = dayAfter(''); day !== null; day = dayAfter(day)) {
      if (daily.isHidden({ gameId, day })) continue;
      yield* boardRows(gameId, `Daily board of ${day}`, dailyTries.rowsOf({ gameId, day }));
    }
  }
}

const GAME_COLUMNS = 'Date,Game,Opponent,Seat,Result,Ending,Score,Opponent’s score,Moves,Seconds,Unranked,Code';

function gameRow({ record, finishedAt }: DatedGame, userId: number, store: Store): Row {
  const game = games[record.gameId];
  const seat = seatOfUser(record.players, userId) ?? 0;
  const other = opponentOf(seat);
  const opponent = seatViews(record.players, store.users)[other];
  const { scores } = replayRecord(record).state;
  const { winner = 'draw', how = 'played-out' } = record.ending ?? {};
  return [
    localTime(finishedAt),
    game.notation.nameOf(record.setup),
    opponent.player.kind === 'computer' ? `Computer (${opponent.name})` : asText(opponent.name),
    seat + 1,
    { [seat]: 'Won', [other]: 'Lost', draw: 'Drawn' }[winner],
    capitalised(how.replace('-', ' ')),
    ...(game.keepsScore ? [scores[seat], scores[other]] : [null, null]),
    record.moves.length,
    record.spentMs[seat] / 1000,
    record.unranked && capitalised(UNRANKED_REASONS[record.unranked]),
    formatCode(sharedGameOf(record)),
  ];
}

/** Only the user's own games, and only finished ones: the code of a running game would be a way to analyse it. */
export async function* gameRows(store: Store, userId: number): AsyncGenerator<Row> {
  yield GAME_COLUMNS.split(',');
  for (let afterId = 0; ; await nextTurn()) {
    const batch = store.history.playedAfter(userId, afterId, GAMES_AT_ONCE);
    yield* batch.map((game) => gameRow(game, userId, store));
    if (batch.length < GAMES_AT_ONCE) return;
    afterId = batch[GAMES_AT_ONCE - 1].savedId;
  }
}

export async function writeSpreadsheet(target: string, rows: Iterable<Row> | AsyncIterable<Row>): Promise<void> {
  // Without the byte-order mark, Excel reads UTF-8 as the system's old code page.
  const csv = stringify({ bom: true, record_delimiter: 'windows', escape_formulas: true, quoted_match: /[;\t]/ });
  const partial = `${target}.partial`;
  try {
    await pipeline(rows, csv, createWriteStream(partial));
    putInPlace(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}
