import type { Day } from '../../base/days.ts';
import type { DailyTry } from '../../features/daily/calls.ts';
import { DAILY_GAME_IDS, type DailyId } from '../../features/daily/daily.ts';
import { inOrderOfTime, isFinished, type GameSummary } from '../../features/history/stored-game.ts';
import { userIdsOf } from '../../features/play/record.ts';
import type { GameId } from '../../games/registry.ts';
import type { Users } from '../accounts/users.ts';
import type { Facts } from '../data/facts.ts';
import { rowsFor, type EarnedRow, type Entry } from '../leaders/leaderboards.ts';

type Tries = Map<Day, Map<number, GameSummary>>;

function stateOf({ ending, unranked, isDropped }: GameSummary): DailyTry {
  if (ending?.how === 'played-out') return unranked || isDropped ? 'unranked' : 'ranked';
  return ending || isDropped ? 'given-up' : 'running';
}

/** Of two first tries at one board, on two computers, the earlier counts. So does the earlier end of one try. */
function firstTriesIn(all: readonly GameSummary[], gameId: GameId): Tries {
  const tries: Tries = new Map();
  const inOrder = all
    .filter((game) => game.isDailyTry && game.gameId === gameId)
    .sort((a, b) => a.startedAt - b.startedAt || Number(!a.ending) - Number(!b.ending) || inOrderOfTime(a, b));
  for (const game of inOrder) {
    const [{ day = '' }, [userId]] = [game, userIdsOf(game.players)];
    const byUser = tries.get(day) ?? new Map<number, GameSummary>();
    if (!byUser.has(userId)) tries.set(day, byUser.set(userId, game));
  }
  return tries;
}

/** Each user's one try at each daily board. It follows from their games. */
export class DailyTries {
  readonly #tries: () => Map<GameId, Tries>;
  readonly #users: Users;

  constructor({ games }: Facts, users: Users) {
    this.#tries = games.derive(
      () => new Map(DAILY_GAME_IDS.map((gameId) => [gameId, firstTriesIn(games.all(), gameId)])),
      ({ isDailyTry }) => isDailyTry,
    );
    this.#users = users;
  }

  find(daily: DailyId, userId: number): { readonly savedId: number; readonly state: DailyTry } | null {
    const game = this.#triesAt(daily).get(userId);
    return game ? { savedId: game.id, state: stateOf(game) } : null;
  }

  isRepeat({ id, gameId, day, players, isDailyTry }: GameSummary): boolean {
    return Boolean(isDailyTry && day && this.find({ gameId, day }, userIdsOf(players)[0])?.savedId !== id);
  }

  /** A day's leaderboard takes any ranked result that was played out, a loss too. The widest margin is first. */
  rowsOf(daily: DailyId): EarnedRow[] {
    const entries = [...this.#triesAt(daily)].flatMap(([userId, game]): Entry[] =>
      isFinished(game) && stateOf(game) === 'ranked' ? [{ userId, game, seat: 0 }] : [],
    );
    return rowsFor(entries, 'margin', this.#users);
  }

  /** In order. */
  daysWithRows(gameId: GameId): Day[] {
    return this.#daysWhere(gameId, (byUser) =>
      byUser.entries().some(([userId, game]) => stateOf(game) === 'ranked' && this.#users.find(userId)),
    );
  }

  /** In order. */
  daysPlayedOut(gameId: GameId, userId: number): Day[] {
    return this.#daysWhere(gameId, (byUser) => byUser.get(userId)?.ending?.how === 'played-out');
  }

  #triesAt({ gameId, day }: DailyId): ReadonlyMap<number, GameSummary> {
    return this.#tries().get(gameId)?.get(day) ?? new Map<number, GameSummary>();
  }

  #daysWhere(gameId: GameId, holds: (byUser: Map<number, GameSummary>) => boolean): Day[] {
    return [...(this.#tries().get(gameId) ?? [])].flatMap(([day, byUser]) => (holds(byUser) ? [day] : [])).sort();
  }
}
