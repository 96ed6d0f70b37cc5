import { between, isAtTheTable, type Evening, type Pairing } from '../../features/evenings/evening.ts';
import { duePairings } from '../../features/evenings/pairings.ts';
import { Match } from '../../features/play/match.ts';
import type { GameRecord } from '../../features/play/record.ts';
import { chooseComputerMove } from '../play/computer-turns.ts';
import type { Store } from '../store.ts';
import type { EngineWorker } from '../workers/engine-worker.ts';
import { addGame, recordFor, runningEvening } from './saved-evenings.ts';

/** The worker also answers the game at the table, which must not be kept waiting. */
const MASTER_MS = 150;

export interface ComputerGamesDependencies {
  readonly store: Store;
  readonly engineWorker: Pick<EngineWorker, 'run'>;
  readonly now: () => number;
  readonly randomSeed: () => number;
  readonly onResult: () => void;
  readonly onError: (error: unknown) => void;
}

const unseenPairings = (evening: Evening): Pairing[] =>
  duePairings(evening).filter(({ entrants }) => !isAtTheTable(evening, entrants));

const isDue = (evening: Evening, { entrants, isPlayOff }: Pairing): boolean =>
  between(unseenPairings(evening), entrants).some((pairing) => pairing.isPlayOff === isPlayOff);

/** The games between two computers, played unseen and without pauses. A game is stored only once it is over. */
export class ComputerGames {
  readonly #dependencies: ComputerGamesDependencies;
  #work: AbortController | null = null;

  constructor(dependencies: ComputerGamesDependencies) {
    this.#dependencies = dependencies;
  }

  /** Plays whatever is due, unless it is already doing so. */
  start(ownerId: number): void {
    if (this.#work) return;
    this.#work = new AbortController();
    void this.#playAll(ownerId, this.#work.signal);
  }

  stop(): void {
    this.#work?.abort();
    this.#work = null;
  }

  async #playAll(ownerId: number, signal: AbortSignal): Promise<void> {
    const { store, randomSeed, onResult, onError } = this.#dependencies;
    try {
      for (;;) {
        const evening = runningEvening(store);
        const pairing = evening && unseenPairings(evening).at(0);
        if (!pairing) break;
        const record = await this.#playOut(recordFor(evening, pairing, randomSeed(), MASTER_MS), signal);
        // Somebody may have joined or left meanwhile.
        const latest = runningEvening(store);
        if (latest?.id !== evening.id || !isDue(latest, pairing)) continue;
        addGame(store, ownerId, latest, pairing, record);
        onResult();
      }
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
    if (!signal.aborted) this.stop();
  }

  async #playOut(record: GameRecord, signal: AbortSignal): Promise<GameRecord> {
    const { now } = this.#dependencies;
    const match = new Match(record, { now, save: () => {} });
    for (;;) {
      const move = match.automaticMove ?? (await chooseComputerMove(match, this.#dependencies, signal));
      signal.throwIfAborted();
      if (move === null) return match.record;
      match.play(move, match.revision);
    }
  }
}
