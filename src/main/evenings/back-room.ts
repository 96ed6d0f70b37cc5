import { boutsBetween, isAtTheTable, type Pairing } from '../../features/evenings/evening.ts';
import { duePairings } from '../../features/evenings/pairings.ts';
import { Match } from '../../features/play/match.ts';
import type { GameRecord } from '../../features/play/record.ts';
import type { EngineWorker } from '../workers/engine-worker.ts';
import { chooseComputerMove } from '../play/computer-turns.ts';
import type { SavedEvening } from '../data/evenings.ts';
import type { Store } from '../data/store.ts';
import { addGame, recordFor } from './records.ts';

/** The worker also answers the game at the table, which must not be kept waiting. */
const MASTER_MS = 150;

export interface BackRoomDependencies {
  readonly store: Store;
  readonly engineWorker: Pick<EngineWorker, 'run'>;
  readonly now: () => number;
  readonly randomSeed: () => number;
  readonly onResult: () => void;
  readonly onError: (error: unknown) => void;
}

const unseenPairings = (evening: SavedEvening): Pairing[] =>
  duePairings(evening).filter(({ entrants }) => !isAtTheTable(evening, entrants));

/** Where two computers play each other, unseen and without pauses. A game is stored only once it is over. */
export class BackRoom {
  readonly #dependencies: BackRoomDependencies;
  #work: AbortController | null = null;

  constructor(dependencies: BackRoomDependencies) {
    this.#dependencies = dependencies;
  }

  /** Plays whatever is due, unless it is already doing so. */
  open(ownerId: number): void {
    if (this.#work) return;
    this.#work = new AbortController();
    void this.#playAll(ownerId, this.#work.signal);
  }

  close(): void {
    this.#work?.abort();
    this.#work = null;
  }

  async #playAll(ownerId: number, signal: AbortSignal): Promise<void> {
    const { store, randomSeed, onResult, onError } = this.#dependencies;
    try {
      for (;;) {
        const evening = store.evenings.running();
        const pairing = evening && unseenPairings(evening).at(0);
        if (!pairing) break;
        const record = await this.#playOut(recordFor(evening, pairing, randomSeed(), MASTER_MS), signal);
        if (!this.#isStillDue(evening.id, pairing)) continue;
        addGame(store, ownerId, evening.id, pairing, record);
        onResult();
      }
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
    if (!signal.aborted) this.close();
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

  /** Somebody may have joined or left meanwhile. */
  #isStillDue(eveningId: number, { entrants, isPlayOff }: Pairing): boolean {
    const evening = this.#dependencies.store.evenings.running();
    const due = evening?.id === eveningId ? unseenPairings(evening) : [];
    return boutsBetween(due, entrants).some((pairing) => pairing.isPlayOff === isPlayOff);
  }
}
