import { inOrderOfTime } from '../../features/history/stored-game.ts';
import type { LeaderboardRow } from '../../features/leaders/calls.ts';
import {
  costOf,
  leaderboardFor,
  measureOf,
  performanceOf,
  withOtherMeasures,
  type LeaderboardId,
  type Measure,
  type Performance,
} from '../../features/leaders/leaderboards.ts';
import type { BestResult } from '../../features/profile/calls.ts';
import type { UserResult } from '../../features/profile/results.ts';
import type { GameId } from '../../games/registry.ts';
import type { Users } from '../accounts/users.ts';
import type { Facts } from '../data/facts.ts';
import { bearsOnResults, type Results } from '../profile/results.ts';

/** A row, with the game that earned it. */
export type EarnedRow = LeaderboardRow & { readonly savedId: number };

/** A game from the side of the user whom it puts on a board. */
export type Entry = Pick<UserResult, 'userId' | 'game' | 'seat'>;

const byMeasure =
  (measure: Measure) =>
  (a: Performance, b: Performance): number =>
    costOf(measure, a) - costOf(measure, b) || a.ms - b.ms;

/** Deleted users are left out. Equal results share a rank, and the earlier comes first. */
export function rowsFor(entries: Iterable<Entry>, measure: Measure, users: Users): EarnedRow[] {
  const compare = byMeasure(measure);
  return [...entries]
    .sort((a, b) => inOrderOfTime(a.game, b.game))
    .flatMap(({ userId, game, seat }) => {
      const user = users.find(userId);
      const earned = { userId, ...performanceOf(game, seat), achievedAt: game.updatedAt, savedId: game.id };
      return user ? [{ name: user.name, avatar: user.avatar, ...earned }] : [];
    })
    .sort(compare)
    .map((row, _, sorted) => ({ rank: 1 + sorted.findIndex((other) => compare(other, row) === 0), ...row }));
}

const keyOf = ({ gameId, variant, opponent, measure }: LeaderboardId): string =>
  `${gameId} ${variant} ${opponent} ${measure ?? ''}`;

type Bests = Map<string, { readonly board: LeaderboardId; readonly byUser: Map<number, Entry> }>;

/** Only a ranked win that was played out counts, and a later one only if it is better. */
function bestsIn(results: readonly UserResult[]): Bests {
  const bests: Bests = new Map();
  for (const entry of results) {
    const { userId, game, seat, outcome } = entry;
    const main =
      outcome === 'wins' && game.ending.how === 'played-out' && leaderboardFor(game, game.result.variant, seat);
    for (const board of main ? withOtherMeasures(main) : []) {
      const key = keyOf(board);
      const { byUser } = bests.get(key) ?? { byUser: new Map<number, Entry>() };
      if (byUser.size === 0) bests.set(key, { board, byUser });
      const best = byUser.get(userId);
      const gain = best && byMeasure(measureOf(board))(performanceOf(best.game, best.seat), performanceOf(game, seat));
      if ((gain ?? 1) > 0) byUser.set(userId, entry);
    }
  }
  return new Map([...bests].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Each user's best win on each board. Nothing here is stored. */
export class Leaderboards {
  readonly #bests: () => Bests;
  readonly #users: Users;

  constructor({ games }: Facts, results: Results, users: Users) {
    this.#bests = games.derive(() => bestsIn(results.all()), bearsOnResults);
    this.#users = users;
  }

  rowsOf(board: LeaderboardId): EarnedRow[] {
    return rowsFor(this.#bests().get(keyOf(board))?.byUser.values() ?? [], measureOf(board), this.#users);
  }

  rowOf(board: LeaderboardId, userId: number): EarnedRow | null {
    return this.rowsOf(board).find((row) => row.userId === userId) ?? null;
  }

  /** A user's row on each of a game's boards that they are on. */
  bestsOf(userId: number, gameId: GameId): BestResult[] {
    return this.boardsWithRows(gameId).flatMap((board) => {
      const row = this.rowOf(board, userId);
      return row ? [{ board, best: { ms: row.ms, margin: row.margin, moves: row.moves }, rank: row.rank }] : [];
    });
  }

  boardsWithRows(gameId: GameId): LeaderboardId[] {
    return [...this.#bests().values()]
      .filter(({ board, byUser }) => board.gameId === gameId && byUser.keys().some((id) => this.#users.find(id)))
      .map(({ board }) => board);
  }
}
