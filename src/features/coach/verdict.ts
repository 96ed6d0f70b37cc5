// How one move is judged. docs/guide/learning.md gives the rules in words.
import type { Game, GameState } from '../../games/game.ts';
import { type MoveValue, provenOutcome } from '../../games/move-value.ts';
import { areAllExact, type Valuation, valueOf } from './analysis.ts';

export const VERDICTS = ['best', 'good', 'inaccuracy', 'mistake', 'blunder', 'forced'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  readonly verdict: Verdict;
  /** What the move gave away, from 0 to 1: its winning chances, or its points on the same scale. */
  readonly cost: number;
}

/** The least cost that earns each fault, the worst first. */
const FAULTS = [
  ['blunder', 0.15],
  ['mistake', 0.1],
  ['inaccuracy', 0.05],
] as const;

/** Eight points of the final margin are an inaccuracy, and sixteen a mistake. */
const POINTS_PER_UNIT_OF_COST = 160;
/** Points alone never make a blunder, which is kept for a move that changes the result. */
const MOST_COST_OF_POINTS = 0.149;
const INACCURACY: Judgement = { verdict: 'inaccuracy', cost: 0.05 };
const MISTAKE: Judgement = { verdict: 'mistake', cost: 0.1 };

/** Anybody can look this many moves ahead. */
export const PLAIN_SIGHT = 3;
/** Nobody can be asked to look further than this. */
export const FAR_SIGHT = 6;

export const isFault = (verdict: Verdict): boolean => FAULTS.some(([fault]) => fault === verdict);

const most = (values: readonly MoveValue[], field: 'lower' | 'upper' | 'estimate' | 'chances'): number =>
  Math.max(...values.map((value) => value[field]));

/** How many steps from win to draw to loss the move is proven to have fallen. */
const resultsLost = (played: MoveValue, values: readonly MoveValue[]): number =>
  Math.sign(most(values, 'lower')) - Math.sign(played.upper);

/** Whether it is proven that no move has a better result. */
const keepsResult = (played: MoveValue, values: readonly MoveValue[]): boolean =>
  Math.sign(played.lower) >= Math.sign(most(values, 'upper'));

/** In a game that is won sooner or later: the fault of a move that passes up a near win, or allows a near loss. */
function oversightOf(game: Game, state: GameState, played: MoveValue, best: MoveValue): Judgement | null {
  if (!game.movesToWin || best.lower <= played.upper) return null;
  const sight = Math.min(
    best.lower > 0 ? game.movesToWin(state, best.lower) : Infinity,
    played.upper < 0 ? game.movesToWin(state, played.upper) : Infinity,
  );
  if (sight <= PLAIN_SIGHT && best.lower - played.upper >= PLAIN_SIGHT) return MISTAKE;
  return sight === 1 ? INACCURACY : null;
}

/** The values that `played` can fairly be set against, itself among them. */
function peersOf(played: MoveValue, { values, estimates }: Valuation): readonly MoveValue[] {
  if (areAllExact(values)) return values;
  const isProven = (value: MoveValue): boolean => provenOutcome(value) !== null;
  return estimates ?? values.filter((value) => isProven(value) === isProven(played));
}

/** What a move that is not proven to change the result has given away, in winning chances and in score. */
function shortfallOf(game: Game, played: MoveValue, valuation: Valuation): { chances: number; score: number } {
  const { values } = valuation;
  const peers = peersOf(played, valuation);
  const own = valueOf(played.move, peers);
  const isResultKept = keepsResult(played, values);
  // Without points, an estimate is only a guess at the result, and has nothing to add once that is proven.
  const estimated = isResultKept && !game.keepsScore ? 0 : most(peers, 'estimate') - own.estimate;
  const [atLeast, atMost] = [most(values, 'lower') - played.upper, most(values, 'upper') - played.lower];
  return {
    chances: isResultKept ? 0 : most(peers, 'chances') - own.chances,
    score: Math.max(0, atLeast, Math.min(estimated, atMost)),
  };
}

/** Judges `move`, which is made from `state`, among all the legal moves. */
export function judgeMove(game: Game, state: GameState, move: string, valuation: Valuation): Judgement {
  const { values } = valuation;
  if (values.length === 1) return { verdict: 'forced', cost: 0 };
  const played = valueOf(move, values);
  if (played === values[0]) return { verdict: 'best', cost: 0 };
  const fall = resultsLost(played, values);
  if (fall > 0) return { verdict: 'blunder', cost: fall / 2 };

  const { chances, score } = shortfallOf(game, played, valuation);
  const points = game.keepsScore ? Math.min(MOST_COST_OF_POINTS, score / POINTS_PER_UNIT_OF_COST) : 0;
  const cost = Math.max(chances, points);
  const fault = FAULTS.find(([, least]) => cost >= least);
  if (fault) return { verdict: fault[0], cost };
  const oversight = oversightOf(game, state, played, values[0]);
  if (oversight) return oversight;
  const isBest = chances === 0 && score === 0 && played.chances >= values[0].chances;
  return { verdict: isBest ? 'best' : 'good', cost };
}

/** Whether the verdict on `move` rests on proofs of the result, and not on estimates of it. */
export function isVerdictProven({ move, values }: Valuation & { readonly move: string }): boolean {
  const played = valueOf(move, values);
  return provenOutcome(played) !== null && (keepsResult(played, values) || resultsLost(played, values) > 0);
}
