import type { GameRecord } from '../../features/play/record.ts';
import type { Games } from '../history/games.ts';

/** Keeps one match's game in the store. */
export class Autosave {
  readonly #games: Games;
  readonly #ownerId: number | null;
  #savedId: number | null;
  #isFinished = false;

  /** With no owner, nothing is kept. `savedId` is the row of a game that is being resumed. */
  constructor(games: Games, ownerId: number | null, savedId: number | null) {
    this.#games = games;
    this.#ownerId = ownerId;
    this.#savedId = savedId;
  }

  get savedId(): number | null {
    return this.#savedId;
  }

  save(record: GameRecord): void {
    const [games, ownerId, savedId] = [this.#games, this.#ownerId, this.#savedId];
    // A finished game by message is opened again to send its last letter.
    if (ownerId === null || (record.ending && savedId !== null && games.summaryOf(savedId)?.ending)) return;
    if (savedId === null) this.#savedId = games.addInPlace(ownerId, record);
    // A finished game that undo opens again is a new game, and leaves the result as it was.
    else if (this.#isFinished) this.#savedId = games.add(ownerId, record);
    else games.update(savedId, record);
    this.#isFinished = record.ending !== null;
  }
}
