import type { GameRecord } from '../../features/play/record.ts';
import type { GameKeeper } from './game-keeper.ts';

/** Keeps one match's game in the store. */
export class Autosave {
  readonly #keeper: GameKeeper;
  readonly #ownerId: number | null;
  #savedId: number | null;
  #isFinished = false;

  /** With no owner, nothing is kept. `savedId` is the row of a game that is being resumed. */
  constructor(keeper: GameKeeper, ownerId: number | null, savedId: number | null) {
    this.#keeper = keeper;
    this.#ownerId = ownerId;
    this.#savedId = savedId;
  }

  get savedId(): number | null {
    return this.#savedId;
  }

  save(record: GameRecord): void {
    const [keeper, ownerId, savedId] = [this.#keeper, this.#ownerId, this.#savedId];
    if (ownerId === null) return;
    if (savedId === null) this.#savedId = keeper.add(ownerId, record);
    // A finished game that undo opens again is a new game, and leaves the result as it was.
    else if (this.#isFinished) this.#savedId = keeper.addBeside(ownerId, record);
    else keeper.update(savedId, record);
    this.#isFinished = record.ending !== null;
  }
}
