// This part uses the games' rules, which never change, to find each game's scores.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { DAY_MS } from '../../../../base/days.ts';
import type { TimedMove } from '../../../../features/play/record.ts';
import { firstRating, type Rating, type RatingStep, stepOf } from '../../../../features/profile/rating.ts';
import { outcomeFor } from '../../../../features/profile/results.ts';
import type { Choices, GameState } from '../../../../games/game.ts';
import { replay } from '../../../../games/play.ts';
import { type GameId, games } from '../../../../games/registry.ts';
import { type Seat, SEATS } from '../../../../games/seats.ts';
import { idFrom } from '../../table.ts';
import { markOf } from '../../versions.ts';
import { type Document, type NewIds, parsed, playerOf, rowsOf } from './old-rows.ts';

interface GameRow {
  id: number;
  owner_id: number | null;
  game: GameId;
  occasion: string;
  choices: string;
  setup: string;
  user_0: number | null;
  user_1: number | null;
  guest_0: string | null;
  guest_1: string | null;
  level_0: string | null;
  level_1: string | null;
  moves: string;
  start_ply: number;
  spent_ms_0: number;
  spent_ms_1: number;
  master_ms: number;
  unranked: string | null;
  day: string | null;
  handicap: string | null;
  ending: string | null;
  winner: Seat | null;
  started_at: number;
  updated_at: number;
  is_try: number;
}

interface TryRow {
  game: string;
  day: string;
  user_id: number;
  is_played_out: number;
}

/** Format 2's ladders, as each rung's rating. The levels stood on the rungs that follow them. */
const LADDERS: Record<string, readonly string[] | undefined> = {
  filler: [
    '380 490 570 640 800 960 1100 1190 1290 1370 1480 1550 1670 1760 1840 1930 1970 2010 2030 2160',
    '1 7 9 11 20',
  ],
  reversi: [
    '570 750 860 1030 1130 1300 1430 1620 1760 1910 2050 2190 2320 2490 2600 2730 2870 2970 3090 3170',
    '1 3 7 12 20',
  ],
  connect4: [
    '690 820 950 1090 1190 1300 1370 1500 1550 1650 1690 1890 1960 2020 2150 2260 2350 2440 2520 2620',
    '1 4 9 12 20',
  ],
};
const LEVEL_NAMES = ['beginner', 'easy', 'medium', 'hard', 'master'];
const HELPED = ['undo', 'hint', 'analysis', 'copied', 'practice'];

const rungIn = (level: string): number => Number(level.slice('rung-'.length));

function ratingOfLevel(game: string, level: string | null): number | undefined {
  const [ratings = [], rungs = []] = LADDERS[game]?.map((line) => line.split(' ').map(Number)) ?? [];
  return level === null ? undefined : ratings[(rungs[LEVEL_NAMES.indexOf(level)] ?? rungIn(level)) - 1];
}

export const gameIdOf = (row: Pick<GameRow, 'id' | 'game' | 'started_at'>): number =>
  idFrom('game', row.id, row.started_at, row.game);

/** Gives what a game must hold for its users' ratings to move as they did. The games are given in order of time. */
function ratingKeeper(database: Database): (row: GameRow) => object {
  const stored = database.prepare<[number, number | null], RatingStep>(
    'SELECT change, deviation FROM ratings WHERE saved_id = ? AND user_id = ?',
  );
  const ratings = new Map<string, Rating>();
  return (row) => {
    const userIds = [row.user_0, row.user_1];
    const steps = userIds.map((userId) => stored.get(row.id, userId));
    if (!steps.some(Boolean)) return { isRated: false };
    const computerRating = ratingOfLevel(row.game, row.level_0 ?? row.level_1);
    const before = userIds.map((userId) => ratings.get(`${row.game} ${userId}`) ?? firstRating(row.game));
    const settled = SEATS.map((seat) => {
      const step = steps[seat];
      if (!step) return null;
      ratings.set(`${row.game} ${userIds[seat]}`, {
        value: before[seat].value + step.change,
        deviation: step.deviation,
      });
      const against = computerRating ? { value: computerRating, deviation: 0 } : before[1 - seat];
      const follows = stepOf(before[seat], against, outcomeFor(seat, row.winner ?? 'draw'));
      return follows.change === step.change && Math.abs(follows.deviation - step.deviation) < 1e-6 ? null : step;
    });
    return { isRated: true, computerRating, ...(settled.some(Boolean) && { settled }) };
  };
}

/** Null if the row is damaged. */
function replayed(row: GameRow): { moves: TimedMove[]; setup: Choices; state: GameState } | null {
  const pairs = z.array(z.tuple([z.string(), z.number()])).safeParse(parsed(row.moves)).data;
  const setup = parsed(row.setup) as Choices;
  if (!pairs || !Object.hasOwn(games, row.game) || !games[row.game].setupSchema.safeParse(setup).success) return null;
  const played = replay(
    games[row.game],
    setup,
    pairs.map(([move]) => move),
  );
  const isWon = row.ending === 'played-out' ? (row.winner ?? 'draw') : null;
  if (!played.ok || (played.value.state.winner !== isWon && (isWon !== null || row.ending === null))) return null;
  return { moves: pairs.map(([move, ms]) => ({ move, ms })), setup, state: played.value.state };
}

function gameOf(row: GameRow, ids: NewIds, ratingFactsOf: (row: GameRow) => object): Document {
  const known = { id: gameIdOf(row), ownerId: ids.user(row.owner_id) };
  const game = replayed(row);
  if (!game) return { ...known, row };
  const { moves, setup, state } = game;
  const players = SEATS.map((seat) => {
    const level = row[`level_${seat}`];
    const strength = level?.startsWith('rung-') ? { rung: rungIn(level) } : level && { level };
    return playerOf(ids.user(row[`user_${seat}`]), row[`guest_${seat}`], strength);
  });
  const ending = row.ending && { how: row.ending, winner: row.winner ?? 'draw' };
  const variant = games[row.game].ranking.variantOf(setup);
  return {
    ...known,
    gameId: row.game,
    occasion: row.occasion === 'practice' ? 'casual' : row.occasion,
    // A ranked game from before there were fair deals should have a ranked rematch.
    choices: parsed(row.unranked ? row.choices : row.choices.replace('"fair":false', '"fair":2')),
    setup,
    players,
    moves,
    startPly: row.start_ply,
    spentMs: [row.spent_ms_0, row.spent_ms_1],
    masterMs: row.master_ms,
    ending,
    unranked: row.unranked,
    ...(row.day !== null && { day: row.day }),
    ...(row.handicap !== null && { handicap: parsed(row.handicap) }),
    ...(HELPED.includes(row.unranked ?? '') && { isHelped: true }),
    startedAt: row.started_at,
    updatedAt: row.updated_at,
    ...(ending && { result: { scores: state.scores, moveCount: moves.length, variant, ...ratingFactsOf(row) } }),
    ...(row.is_try && { isDailyTry: true }),
    // So the game in an earlier backup is an earlier version of this one.
    history: [...moves.map(({ move }) => move), ...(ending ? [ending] : [])].map(markOf).join(''),
  };
}

/** A try whose game had been deleted stays spent, and keeps its place in a streak. */
function standInFor({ game, day, user_id, is_played_out }: TryRow, ids: NewIds): Document {
  const [ownerId, at] = [ids.user(user_id), Date.parse(day)];
  return {
    id: idFrom('try', ownerId, game, day),
    ownerId,
    gameId: game,
    occasion: 'daily',
    choices: {},
    setup: {},
    players: [playerOf(ownerId, null, null), playerOf(null, null, { level: 'hard' })],
    moves: [],
    startPly: 0,
    spentMs: [0, 0],
    masterMs: 0,
    ending: is_played_out ? { how: 'played-out', winner: 'draw' } : null,
    unranked: 'daily-repeat',
    day,
    // Later than any real game of that day, which another file may still have.
    startedAt: at + 2 * DAY_MS,
    updatedAt: at,
    isDailyTry: true,
    isDropped: true,
    history: '',
  };
}

export function* gamesOf(database: Database, ids: NewIds): Generator<Document> {
  const ratingFactsOf = ratingKeeper(database);
  const select = database.prepare<[number], GameRow>(
    'SELECT *, EXISTS (SELECT 1 FROM daily_tries WHERE saved_id = games.id) AS is_try FROM games WHERE id = ?',
  );
  const inOrder = rowsOf<{ id: number; updated_at: number }>(database, 'SELECT id, updated_at FROM games').sort(
    (a, b) => a.updated_at - b.updated_at || Number(ids.game(a.id)) - Number(ids.game(b.id)),
  );
  for (const { id } of inOrder) for (const row of select.all(id)) yield gameOf(row, ids, ratingFactsOf);
  for (const row of rowsOf<TryRow>(database, 'SELECT * FROM daily_tries WHERE saved_id IS NULL'))
    yield standInFor(row, ids);
}
