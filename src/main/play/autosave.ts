import type { GameRecord } from '../../core/match/record.ts';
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
    if (this.#ownerId === null) return;
    // A finished game that undo opens again is a new game, and leaves the result as it was.
    if (this.#savedId === null || this.#isFinished) this.#savedId = this.#keeper.add(this.#ownerId, record);
    else this.#keeper.update(this.#savedId, record);
    this.#isFinished = record.ending !== null;
  }
}
