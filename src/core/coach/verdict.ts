import { isExact, type MoveValue, provenOutcome } from '../../games/move-value.ts';

export type Verdict = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder' | 'forced';

/** The least drop in winning chances that earns each fault, the worst first. */
const FAULTS = [
  ['blunder', 0.15],
  ['mistake', 0.1],
  ['inaccuracy', 0.05],
] as const;

export const isFault = (verdict: Verdict): boolean => FAULTS.some(([fault]) => fault === verdict);

/** The winning chances that `played` gives away, from 0 to 1. */
export const chancesLost = (played: MoveValue, best: MoveValue): number => Math.max(0, best.chances - played.chances);

const hasOutcomeOnly = (value: MoveValue): boolean => provenOutcome(value) !== null && !isExact(value);

/** Whether `value` is no worse than `best`, as far as the engine knows. */
function isAsGood(value: MoveValue, best: MoveValue): boolean {
  if (value.chances < best.chances) return false;
  // Where only the outcome is proven, the estimate cannot tell two moves apart.
  return hasOutcomeOnly(value) || hasOutcomeOnly(best) || value.estimate >= best.estimate;
}

/** Judges `played` among the `values` of all legal moves, which come best first. */
export function verdictOn(played: MoveValue, values: readonly MoveValue[]): Verdict {
  const [best] = values;
  if (values.length === 1) return 'forced';
  if (isAsGood(played, best)) return 'best';
  return FAULTS.find(([, drop]) => chancesLost(played, best) >= drop)?.[0] ?? 'good';
}
