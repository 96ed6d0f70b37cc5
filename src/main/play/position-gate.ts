import { dayAt } from '../../base/days.ts';
import { refusal } from '../../base/result.ts';
import { dailySetup } from '../../features/daily/daily.ts';
import { nameOfGame, replayRecord } from '../../features/play/record.ts';
import type { Replay } from '../../games/play.ts';
import { games, type GameId } from '../../games/registry.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Store } from '../store.ts';

/** Advice on a position covers a move and its reply, so the two before it and after it help as much. */
const NEARBY_POSITIONS = 3;
/** Where nothing is dealt, so many first moves are common to countless games. */
const COMMON_PLIES = 4;

/** Throws unless the user may study a game: at its last position, or with `isWhole` at every one. */
export type PositionGate = (gameId: GameId, played: Replay, isWhole?: boolean) => void;

/** Of the last `count` positions from `firstPly` on. A deal always counts, since its seed decides every shuffle. */
function keysOf(gameId: GameId, { start, steps }: Replay, count: number, firstPly = 0): Set<string> {
  const { isDealt, positionKey } = games[gameId];
  const states = [start, ...steps.map(({ state }) => state)];
  return new Set((isDealt ? [start, ...states.slice(-count)] : states.slice(firstPly).slice(-count)).map(positionKey));
}

/** Keeps help out of the user's ranked games, and out of their try at today's board, when these come in another way. */
export function positionGate(store: Store, accounts: Accounts, wallClock: () => number): PositionGate {
  return (gameId, played, isWhole) => {
    const { userId } = accounts;
    if (userId === null) return;
    const keys = keysOf(gameId, played, isWhole ? Infinity : NEARBY_POSITIONS);
    for (const { record } of store.games.stillRanked(userId)) {
      if (record.gameId !== gameId) continue;
      if (!keys.isDisjointFrom(keysOf(gameId, replayRecord(record), NEARBY_POSITIONS, COMMON_PLIES + 1)))
        throw refusal('position-in-ranked-game', { game: nameOfGame(record) });
    }
    const { rules, positionKey } = games[gameId];
    const daily = { gameId, day: dayAt(wallClock()) };
    const setup = dailySetup(daily);
    if (setup && keys.has(positionKey(rules.start(setup))) && !store.dailyTries.find(daily, userId))
      throw refusal('daily-deal-withheld');
  };
}
