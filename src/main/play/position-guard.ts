import { afterHelp } from '../../features/play/policy.ts';
import { replayRecord, seatOfUser, stateAfter } from '../../features/play/record.ts';
import { range } from '../../base/arrays.ts';
import type { GameState } from '../../games/game.ts';
import { type GameId, games } from '../../games/registry.ts';
import type { SavedGame } from '../data/games.ts';
import type { MatchSession } from './match-session.ts';
import type { Store } from '../data/store.ts';
import { GameKeeper } from './game-keeper.ts';

/** The lines that the engine gives for the positions just before one run through it. */
const EARLIER_POSITIONS = 2;

function guardedKeysOf({ record }: SavedGame): string[] {
  const { positionKey, isDealt } = games[record.gameId];
  const played = replayRecord(record);
  const present = played.steps.length;
  return (
    range(EARLIER_POSITIONS + 1)
      .map((back) => present - back)
      // Every game that is not dealt passes through the same start, so that is guarded only while the game stands there.
      .filter((ply) => ply === present || ply >= (isDealt ? 0 : 1))
      .map((ply) => positionKey(stateAfter(played, ply)))
  );
}

/** Keeps the engine's help out of ranked games, also when their position is entered somewhere else. */
export class PositionGuard {
  readonly #store: Store;
  readonly #session: MatchSession;

  constructor(store: Store, session: MatchSession) {
    this.#store = store;
    this.#session = session;
  }

  /** The user's unfinished ranked games that stand at one of `states`, or have only just left it. */
  gamesStandingAt(userId: number, gameId: GameId, states: readonly GameState[]): SavedGame[] {
    const { positionKey } = games[gameId];
    const keys = new Set(states.map(positionKey));
    return this.#store.history
      .stillRanked(userId)
      .filter((saved) => saved.record.gameId === gameId && guardedKeysOf(saved).some((key) => keys.has(key)));
  }

  /** Makes a game pay for the analysis that one of its players is about to get. */
  unrank({ savedId, record }: SavedGame, userId: number): void {
    const taker = seatOfUser(record.players, userId) ?? 0;
    // The match would write its own record over the stored one.
    if (savedId === this.#session.savedId) return this.#session.requireMatch().takeHelp('analysis', taker);
    const helped = afterHelp(record, replayRecord(record), 'analysis', taker);
    const keeper = new GameKeeper(this.#store);
    if (helped.forfeited) keeper.forfeit(savedId, helped.forfeited, userId, helped.record);
    else keeper.update(savedId, helped.record);
  }
}
