// Where a user stands on a game's ladder. It all follows from their results, so nothing else is stored.
import { TOP_RUNG } from '../../games/ladder.ts';
import type { Outcome } from '../profile/rating.ts';

export const WINS_TO_SKIP = 2;
export const LOSSES_TO_STEP_DOWN = 3;
const SHORTEST_SKIP = 2;

export interface ClimbRecord {
  /** Each rung that the user has beaten in any game played from its start, and the id of the latest such game. */
  readonly wins: readonly { readonly rung: number; readonly savedId: number }[];
  /** Their last few games on the ladder itself, the latest first. */
  readonly latest: readonly { readonly rung: number; readonly outcome: Outcome; readonly savedId: number }[];
  /** The rung nearest their rating. */
  readonly nearest: number;
}

export interface Climb {
  /** The highest rung beaten, or 0. */
  readonly rung: number;
  readonly beaten: readonly number[];
  /** The rung to play now. */
  readonly next: number;
  readonly nearest: number;
  /** Whether `next` is a step down to `nearest`, after a run of losses. */
  readonly isStepDown: boolean;
  /** A rung past `next`, for one who is winning every game. */
  readonly skip: number | null;
}

export function climbOf({ wins, latest, nearest }: ClimbRecord): Climb {
  const isRun = (outcome: Outcome, length: number): boolean =>
    latest.slice(0, length).filter((game) => game.outcome === outcome).length === length;
  const last = latest.at(0);
  const winsSince = wins.filter(({ savedId }) => savedId >= (last?.savedId ?? 0));
  const due = Math.min(TOP_RUNG, Math.max(last?.rung ?? 1, ...winsSince.map(({ rung }) => rung + 1)));
  const isStepDown = isRun('losses', LOSSES_TO_STEP_DOWN) && nearest < due && due === last?.rung;
  const skip = Math.min(TOP_RUNG, Math.max(nearest, due + SHORTEST_SKIP));
  const beaten = wins.map(({ rung }) => rung).sort((a, b) => a - b);
  return {
    rung: beaten.at(-1) ?? 0,
    beaten,
    next: isStepDown ? nearest : due,
    nearest,
    isStepDown,
    skip: isRun('wins', WINS_TO_SKIP) && skip > due ? skip : null,
  };
}
