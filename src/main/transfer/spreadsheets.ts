// Other programs read these files, so their words are part of the format, and are English in every language.
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { writeFile } from 'atomically';
import { stringify } from 'csv-stringify';
import type { Catalogue } from '../../base/catalogue.ts';
import { dayAt, type Day } from '../../base/days.ts';
import type { LeaderboardRow } from '../../features/leaders/calls.ts';
import { boardName } from '../../features/leaders/leaderboards.ts';
import { replayRecord, seatOfUser, type Ending, type UnrankedReason } from '../../features/play/record.ts';
import { formatCode, sharedGameOf } from '../../features/sharing/codes.ts';
import { nameOfComputer } from '../../games/levels.ts';
import { GAME_IDS, games, type GameId } from '../../games/registry.ts';
import { opponentOf } from '../../games/seats.ts';
import type { DatedGame } from '../history/games.ts';
import { householdOf } from '../leaders/household.ts';
import { seatViews } from '../play/seat-views.ts';
import type { Store } from '../store.ts';

type Row = readonly (string | number | null)[];

export interface SheetSources {
  readonly store: Store;
  readonly english: Catalogue;
  readonly wallClock: () => number;
  readonly isDailyHidden: (daily: { readonly gameId: GameId; readonly day: Day }) => boolean;
}

const ENDING_CELLS: Readonly<Record<Ending['how'], string>> = {
  'played-out': 'Played out',
  resigned: 'Resigned',
  abandoned: 'Abandoned',
  'out-of-time': 'Out of time',
};

const UNRANKED_CELLS: Readonly<Record<UnrankedReason, string>> = {
  undo: 'A move was taken back',
  hint: 'A hint was used',
  analysis: 'It was analysed while it ran',
  copied: 'It was copied while it ran',
  handicap: 'It was evened up',
  guest: 'One player is a guest',
  watched: 'Both players are computers',
  'custom-board': 'The board is a custom one',
  'chosen-position': 'The starting position is a chosen one',
  'daily-repeat': 'Only the first try at a daily board counts',
  'hurried-master': 'Master has less than its usual time',
  'by-message': 'It was played by message',
  'no-contest': 'Nobody captured anything',
  practice: 'It was practice',
  'unscreened-deal': 'The deal is not one of the fair deals',
  'early-resignation': 'It was resigned before both had made three moves',
};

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

function* boardRows(
  english: Catalogue,
  gameId: GameId,
  board: string,
  rows: readonly LeaderboardRow[],
): Generator<Row> {
  const game = games[gameId];
  for (const { rank, name, ms, margin, moves, achievedAt } of rows) {
    const figures = [ms / 1000, game.keepsScore ? margin : null, moves];
    yield [english.format(game.name), board, rank, asText(name), ...figures, localTime(achievedAt)];
  }
}

/** Every board that the user could look at, which leaves out a daily one that they have yet to play. */
export function* leaderboardRows({ store, english, isDailyHidden }: SheetSources): Generator<Row> {
  const { leaderboards, dailyTries } = store;
  yield ['Game', 'Leaderboard', 'Rank', 'Player', 'Seconds', 'Margin', 'Moves', 'Date'];
  for (const gameId of GAME_IDS) {
    for (const board of leaderboards.boardsWithRows(gameId))
      yield* boardRows(
        english,
        gameId,
        english.format(boardName(board, (_, strength) => nameOfComputer(strength))),
        leaderboards.rowsOf(board),
      );
    for (const day of dailyTries.daysWithRows(gameId)) {
      if (isDailyHidden({ gameId, day })) continue;
      yield* boardRows(english, gameId, `Daily board of ${day}`, dailyTries.rowsOf({ gameId, day }));
    }
  }
}

const HOUSEHOLD_COLUMNS =
  'Game,Rank,Player,Rating,Won,Drawn,Lost,Won this month,Drawn this month,Lost this month,Recent';
const OUTCOME_LETTERS = { wins: 'W', draws: 'D', losses: 'L' };

/** Everybody overall, and then at each game. */
export function* householdRows({ store, english, wallClock }: SheetSources): Generator<Row> {
  yield HOUSEHOLD_COLUMNS.split(',');
  for (const gameId of [null, ...GAME_IDS]) {
    const game = gameId ? english.format(games[gameId].name) : 'Overall';
    for (const { rank, name, rating, allTime, thisMonth, recent } of householdOf(store, gameId, dayAt(wallClock()))
      .rows) {
      const counts = [allTime, thisMonth].flatMap(({ wins, draws, losses }) => [wins, draws, losses]);
      yield [game, rank, asText(name), rating, ...counts, recent.map((outcome) => OUTCOME_LETTERS[outcome]).join('')];
    }
  }
}

const GAME_COLUMNS = 'Date,Game,Opponent,Seat,Result,Ending,Score,Opponent’s score,Moves,Seconds,Unranked,Code';

function gameRow({ record, finishedAt }: DatedGame, userId: number, { store, english }: SheetSources): Row {
  const game = games[record.gameId];
  const seat = seatOfUser(record.players, userId) ?? 0;
  const other = opponentOf(seat);
  const { player, name: shown } = seatViews(record, store.users)[other];
  const known = player.kind === 'computer' ? nameOfComputer(player.strength) : shown;
  const name = typeof known === 'string' ? known : english.format(known);
  const { scores } = replayRecord(record).state;
  const { winner = 'draw', how = 'played-out' } = record.ending ?? {};
  return [
    localTime(finishedAt),
    english.format(game.notation.nameOf(record.setup)),
    player.kind === 'computer' ? `Computer (${name})` : asText(name),
    seat + 1,
    { [seat]: 'Won', [other]: 'Lost', draw: 'Drawn' }[winner],
    ENDING_CELLS[how],
    ...(game.keepsScore ? [scores[seat], scores[other]] : [null, null]),
    record.moves.length,
    record.spentMs[seat] / 1000,
    record.unranked && UNRANKED_CELLS[record.unranked],
    formatCode(sharedGameOf(record)),
  ];
}

/** Only the user's own games, and only finished ones: the code of a running game would be a way to analyse it. */
export async function* gameRows(sources: SheetSources, userId: number): AsyncGenerator<Row> {
  yield GAME_COLUMNS.split(',');
  for await (const game of sources.store.games.playedBy(userId)) yield gameRow(game, userId, sources);
}

export async function writeSpreadsheet(target: string, rows: Iterable<Row> | AsyncIterable<Row>): Promise<void> {
  // Without the byte-order mark, Excel reads UTF-8 as the system's old code page.
  const csv = stringify({ bom: true, record_delimiter: 'windows', escape_formulas: true, quoted_match: /[;\t]/ });
  await writeFile(target, await pipeline(rows, csv, buffer));
}
