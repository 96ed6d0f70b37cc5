/** An estimate made during a game, and how the game ended for the same player: 1 for a win, 0.5 for a draw, or 0. */
export interface Outcome {
  readonly estimate: number;
  readonly result: number;
}

const STEPS = 30;
/** Keeps the slope finite when the estimates never once point the wrong way. */
const RIDGE = 1;

/** The likeliest slope of the curve `chances = 1 / (1 + exp(-slope × estimate))`, by Newton's method. */
export function fitLogisticSlope(outcomes: readonly Outcome[]): number {
  let slope = 0;
  for (let step = 0; step < STEPS; step++) {
    let gradient = -RIDGE * slope;
    let curvature = RIDGE;
    for (const { estimate, result } of outcomes) {
      const chances = 1 / (1 + Math.exp(-slope * estimate));
      gradient += (result - chances) * estimate;
      curvature += chances * (1 - chances) * estimate ** 2;
    }
    slope += gradient / curvature;
  }
  return slope;
}
