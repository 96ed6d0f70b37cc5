import { COLUMNS } from '../rules.ts';
import { completions, countCells, landings, LEFT_CELLS, RIGHT_CELLS } from './bitboard.ts';
import { CELLS } from '../score.ts';

// These weights are tuned for the fewest nodes on random positions of 11 to 17 discs.
const THREAT = 20;
const THREAT_ONE_UP = 20;
const FORCING = 25;
const UNSTOPPABLE = 100;
const SPOILS_OWN_THREAT = -60;
/** By bit of a half: a column to a line, from the edge to the centre. */
// prettier-ignore
const CELL_WORTH = Int8Array.of(
   6, 10, 14, 16, 16, 24, 0,
   9, 15, 21, 23, 21, 27, 0,
  17, 25, 33, 35, 31, 35, 0,
  27, 35, 43, 45, 41, 45, 0,
);

/** What a player's threats are worth just after its move. */
function worthOfThreats(left: number, right: number, filledLeft: number, filledRight: number): number {
  if ((left | right) === 0) return 0;
  const nextLeft = landings(filledLeft);
  const nextRight = landings(filledRight);
  const worth =
    THREAT * countCells(left, right) + THREAT_ONE_UP * countCells(left & (nextLeft << 1), right & (nextRight << 1));
  const forcingLeft = left & nextLeft;
  const forcingRight = right & nextRight;
  if ((forcingLeft | forcingRight) === 0) return worth;
  const fours = countCells(forcingLeft | (left & (forcingLeft << 1)), forcingRight | (right & (forcingRight << 1)));
  return worth + (fours > 1 ? UNSTOPPABLE : FORCING);
}

/** The solver's moves at each number of discs, the likeliest first, and the threats that each leaves the mover with. */
export class MoveOrder {
  readonly #ranked = new Int32Array(CELLS * COLUMNS);
  readonly #threatsLeft = new Int32Array(CELLS * COLUMNS);
  readonly #threatsRight = new Int32Array(CELLS * COLUMNS);

  /** Ranks the landing cells in `moves`, and gives their number. */
  rank(
    ownLeft: number,
    ownRight: number,
    filledLeft: number,
    filledRight: number,
    dangerLeft: number,
    dangerRight: number,
    discs: number,
    movesLeft: number,
    movesRight: number,
  ): number {
    const ranked = this.#ranked;
    const spoilersLeft = completions(ownLeft, ownRight) >> 1;
    const spoilersRight = completions(ownRight, ownLeft) >> 1;
    const first = discs * COLUMNS;
    let end = first;
    for (let column = 0; column < COLUMNS; column++) {
      const left = movesLeft & LEFT_CELLS[column];
      const right = movesRight & RIGHT_CELLS[column];
      if ((left | right) === 0) continue;
      const threatsLeft = completions(ownLeft | left, ownRight | right) & ~filledLeft;
      const threatsRight = completions(ownRight | right, ownLeft | left) & ~filledRight;
      this.#threatsLeft[first + column] = threatsLeft;
      this.#threatsRight[first + column] = threatsRight;

      // A threat just above one of the opponent's never comes to anything.
      const worth =
        worthOfThreats(
          threatsLeft & ~(dangerLeft << 1),
          threatsRight & ~(dangerRight << 1),
          filledLeft | left,
          filledRight | right,
        ) +
        CELL_WORTH[31 - Math.clz32(left | right)] +
        (((left & spoilersLeft) | (right & spoilersRight)) === 0 ? 0 : SPOILS_OWN_THREAT);
      const rank = (worth << 3) | column;
      let index = end++;
      for (; index > first && ranked[index - 1] < rank; index--) ranked[index] = ranked[index - 1];
      ranked[index] = rank;
    }
    return end - first;
  }

  columnAt(discs: number, place: number): number {
    return this.#ranked[discs * COLUMNS + place] & 7;
  }

  threatsLeft(discs: number, column: number): number {
    return this.#threatsLeft[discs * COLUMNS + column];
  }

  threatsRight(discs: number, column: number): number {
    return this.#threatsRight[discs * COLUMNS + column];
  }
}
