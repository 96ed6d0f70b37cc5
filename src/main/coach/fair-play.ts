import { replayRecord } from '../../core/match/record.ts';
import type { GameState } from '../../games/game.ts';
import { type GameId, games } from '../../games/registry.ts';
import type { SavedGame } from '../store/games.ts';
import type { MatchSession } from '../play/match-session.ts';
import type { Store } from '../store/store.ts';

/** Keeps the engine's help out of ranked games, also when their position is entered somewhere else. */
export class FairPlay {
  readonly #store: Store;
  readonly #session: MatchSession;

  constructor(store: Store, session: MatchSession) {
    this.#store = store;
    this.#session = session;
  }

  /** The user's unfinished ranked games that stand at one of `states`. */
  gamesStandingAt(userId: number, gameId: GameId, states: readonly GameState[]): SavedGame[] {
    // The board alone, because one that is entered by hand has no history, and perhaps other scores.
    const boardOf = (state: GameState): string => games[gameId].notation.diagram(state).board.join('/');
    const boards = new Set(states.map(boardOf));
    return this.#store.history
      .stillRanked(userId)
      .filter(({ record }) => record.gameId === gameId && boards.has(boardOf(replayRecord(record).state)));
  }

  unrank({ savedId, record }: SavedGame): void {
    // The match would write its own record over the stored one.
    if (savedId === this.#session.savedId) this.#session.requireMatch().markUnranked('analysis');
    else this.#store.updateGame(savedId, { ...record, unranked: 'analysis' });
  }
}
