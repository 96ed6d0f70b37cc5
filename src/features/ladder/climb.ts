// Where a user stands on a game's ladder. It all follows from their results, so nothing else is stored.
import { rungOf, TOP_RUNG } from '../../games/ladder.ts';
import { games, type GameId } from '../../games/registry.ts';
import { firstRating, nearestRung, type Outcome } from '../profile/rating.ts';
import type { UserResult } from '../profile/results.ts';

export const WINS_TO_SKIP = 2;
export const LOSSES_TO_STEP_DOWN = 3;
const SHORTEST_SKIP = 2;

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

/** `results` are all of the user's at this game, in order of time. */
export function climbOf(gameId: GameId, results: readonly UserResult[]): Climb {
  const nearest = nearestRung(gameId, results.findLast(({ rating }) => rating)?.rating ?? firstRating(gameId));
  const meetings = results.flatMap(({ game, opponent, outcome }, index) =>
    opponent.kind === 'computer'
      ? [{ game, outcome, index, rung: rungOf(games[gameId].ladder, opponent.strength) }]
      : [],
  );
  const wins = meetings.filter(({ game, outcome }) => outcome === 'wins' && game.unranked !== 'chosen-position');
  const onLadder = meetings.filter(({ game }) => game.occasion === 'ladder');
  const isRun = (outcome: Outcome, length: number): boolean =>
    onLadder.slice(-length).filter((game) => game.outcome === outcome).length === length;
  const last = onLadder.at(-1);
  const winsSince = wins.filter(({ index }) => index >= (last?.index ?? 0));
  const due = Math.min(TOP_RUNG, Math.max(last?.rung ?? 1, ...winsSince.map(({ rung }) => rung + 1)));
  const isStepDown = isRun('losses', LOSSES_TO_STEP_DOWN) && nearest < due && due === last?.rung;
  const skip = Math.min(TOP_RUNG, Math.max(nearest, due + SHORTEST_SKIP));
  const beaten = [...new Set(wins.map(({ rung }) => rung))].sort((a, b) => a - b);
  return {
    rung: beaten.at(-1) ?? 0,
    beaten,
    next: isStepDown ? nearest : due,
    nearest,
    isStepDown,
    skip: isRun('wins', WINS_TO_SKIP) && skip > due ? skip : null,
  };
}
