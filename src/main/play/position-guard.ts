import { afterHelp } from '../../core/match/policy.ts';
import { replayRecord } from '../../core/match/record.ts';
import type { GameState } from '../../games/game.ts';
import { type GameId, games } from '../../games/registry.ts';
import type { SavedGame } from '../store/games.ts';
import type { MatchSession } from './match-session.ts';
import type { Store } from '../store/store.ts';
import { GameKeeper } from './game-keeper.ts';

/** Keeps the engine's help out of ranked games, also when their position is entered somewhere else. */
export class PositionGuard {
  readonly #store: Store;
  readonly #session: MatchSession;

  constructor(store: Store, session: MatchSession) {
    this.#store = store;
    this.#session = session;
  }

  /** The user's unfinished ranked games that stand at one of `states`. */
  gamesStandingAt(userId: number, gameId: GameId, states: readonly GameState[]): SavedGame[] {
    const { positionKey } = games[gameId];
    const keys = new Set(states.map(positionKey));
    return this.#store.history
      .stillRanked(userId)
      .filter(({ record }) => record.gameId === gameId && keys.has(positionKey(replayRecord(record).state)));
  }

  unrank({ savedId, record }: SavedGame): void {
    // The match would write its own record over the stored one.
    if (savedId === this.#session.savedId) this.#session.requireMatch().takeHelp('analysis');
    else new GameKeeper(this.#store).update(savedId, afterHelp(record, 'analysis'));
  }
}
