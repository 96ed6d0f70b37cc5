import { Listeners } from '../../base/listeners.ts';
import { refusal } from '../../base/result.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { Match } from '../../features/play/match.ts';
import type { GameRecord } from '../../features/play/record.ts';
import type { Store } from '../store.ts';
import { Autosave } from './autosave.ts';
import { takeComputerTurns, type ComputerDependencies } from './computer-turns.ts';
import { viewOf } from './view.ts';

export interface MatchSessionDependencies extends ComputerDependencies {
  readonly store: Store;
  readonly now: () => number;
  /** Hears of what goes wrong when no call is waiting for an answer. */
  readonly onError: (error: unknown) => void;
}

interface OpenMatch {
  readonly match: Match;
  readonly autosave: Autosave;
  readonly leave: () => void;
}

/** Where the present match is played: ties it to the store, the worker and whoever watches. */
export class MatchSession {
  readonly changes = new Listeners();
  readonly #dependencies: MatchSessionDependencies;
  #open: OpenMatch | null = null;

  constructor(dependencies: MatchSessionDependencies) {
    this.#dependencies = dependencies;
  }

  get match(): Match | null {
    return this.#open?.match ?? null;
  }

  get savedId(): number | null {
    return this.#open?.autosave.savedId ?? null;
  }

  get view(): MatchView | null {
    return this.match && viewOf(this.match, this.savedId, this.#dependencies.store);
  }

  requireMatch(): Match {
    if (!this.match) throw refusal('no-match');
    return this.match;
  }

  /** Opens a new game, or with `savedId` a stored one. If it cannot be saved, the last stays open. */
  open(record: GameRecord, ownerId: number | null, savedId: number | null = null): void {
    const { store, now, onError } = this.#dependencies;
    this.match?.saveClock();
    const autosave = new Autosave(store.games, ownerId, savedId);
    const match = new Match(record, { now, save: (changed) => autosave.save(changed) });

    this.#open?.leave();
    const stopTelling = match.changes.add(() => this.changes.tell());
    const stopTurns = takeComputerTurns(match, this.#dependencies, (error) => {
      onError(error);
      // Resuming makes the computer try again.
      this.pause();
    });
    const leave = (): void => {
      stopTelling();
      stopTurns();
    };
    this.#open = { match, autosave, leave };
    this.changes.tell();
  }

  /** Stops the clock and any search. It never throws, for it runs on sleep, log-out and quit. */
  pause(): void {
    try {
      this.match?.setPaused(true);
    } catch (error) {
      this.#dependencies.onError(error);
    }
  }

  /** Saves the time spent on the present turn. */
  saveClock(): void {
    this.#orPause((match) => match.saveClock());
  }

  endIfOutOfTime(): void {
    this.#orPause((match) => match.endIfOutOfTime());
  }

  /** A game that cannot be saved is paused, and the player told. */
  #orPause(change: (match: Match) => void): void {
    try {
      if (this.match) change(this.match);
    } catch {
      this.pause();
    }
  }

  /** Closes the game. It stays in the store, to be resumed. */
  clear(): void {
    this.#open?.leave();
    this.pause();
    this.discard();
  }

  /** Closes the game without saving it, for when the store has a later version. */
  discard(): void {
    this.#open?.leave();
    this.#open = null;
    this.changes.tell();
  }
}
