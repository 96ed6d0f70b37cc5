import type { Random } from '../../../src/base/random.ts';
import { discsOf, INFINITE, type Position, type ReversiKernel } from '../../../src/games/reversi/engine/kernel.ts';
import { bestScore } from '../../../src/games/reversi/engine/scores.ts';

export interface Style {
  readonly depth: number;
  /** With so many empty cells or fewer, play is exact. */
  readonly solvedFrom: number;
  /** How often, on average, a move after the opening is random. The network must know bad positions too. */
  readonly slips: number;
}

export interface Ply {
  /** Before the move. */
  readonly position: Position;
  /** What the search made of it, in discs for the mover. */
  readonly value: number;
  readonly isRandom: boolean;
  readonly isExact: boolean;
}

/** At most this share of a game's moves is a random opening. Most are far shorter. */
const LONGEST_OPENING = 0.4;

/** The kernel against itself, from `root`. Gives the plies, and the final score of the side that made the last. */
export function playGame(
  kernel: ReversiKernel,
  root: Position,
  style: Style,
  random: Random,
): { plies: Ply[]; score: number } {
  const opening = 3 + LONGEST_OPENING * kernel.emptiesOf(root) * random.fraction() ** 3;
  const slips = 2 * style.slips * random.fraction();
  const plies: Ply[] = [];
  let position = root;
  const prover = {
    boundAfter: (_: number, beta: number, confidence: number) => kernel.boundOnScore(position, beta, confidence),
  };
  const solve = (last: Ply | undefined): number =>
    last?.isExact && !last.isRandom ? -last.value : bestScore(prover, [0], -Math.round(last?.value ?? 0));

  kernel.ageEntries();
  while (!kernel.isOver(position)) {
    const mobility = kernel.mobilityOf(position);
    const isRandom = mobility > 1 && (plies.length < opening || random.fraction() < slips);
    const isExact = kernel.emptiesOf(position) <= style.solvedFrom;
    const value = isExact
      ? solve(plies.at(-1))
      : discsOf(kernel.valueAtDepth(position, style.depth, -INFINITE, INFINITE));
    let move = kernel.bestOf(position);
    if (isRandom) move = kernel.placementOf(position, random.below(mobility));
    else if (isExact) move = kernel.provenMove(position, value);
    plies.push({ position, value, isRandom, isExact });
    position = kernel.play(position, move);
  }
  return { plies, score: -kernel.scoreAsItStands(position) };
}
