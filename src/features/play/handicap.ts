// What evens up a game between two people.
import type { Choices, Game } from '../../games/game.ts';
import { opponentOf, type Pair, type Seat } from '../../games/seats.ts';

export const MOST_FREE_HELPS = 5;
/** Ratings that are nearer than this give the weaker player more than a third of the points as it is. */
const LEAST_GAP = 100;
/** What is suggested for each so many rating points. These are a judgement, and not measured. */
const GAP_PER_HINT = 200;
const GAP_PER_TAKE_BACK = 300;

/** What the weaker player, in `seat`, is given. */
export interface Handicap {
  readonly seat: Seat;
  /** In the game's own unit, or 0. */
  readonly headStart: number;
  readonly hints: number;
  readonly takeBacks: number;
}

export interface HandicapInPlay extends Handicap {
  readonly hintsLeft: number;
  readonly takeBacksLeft: number;
}

export const putInPlay = (handicap: Handicap): HandicapInPlay => ({
  ...handicap,
  hintsLeft: handicap.hints,
  takeBacksLeft: handicap.takeBacks,
});

/** The same terms afresh, for the same person in `seat`. */
export const renewed = ({ headStart, hints, takeBacks }: Handicap, seat: Seat): Handicap => ({
  seat,
  headStart,
  hints,
  takeBacks,
});

export const withSeatsSwapped = (handicap: Handicap): Handicap => renewed(handicap, opponentOf(handicap.seat));

export const givesNothing = ({ headStart, hints, takeBacks }: Handicap): boolean => headStart + hints + takeBacks === 0;

/** The choices with the handicap's head start, in place of any that they had. */
export function withHeadStart({ headStart: _, ...choices }: Choices, { seat, headStart }: Handicap): Choices {
  return headStart > 0 ? { ...choices, headStart: { seat, amount: headStart } } : choices;
}

/** The largest head start on offer that is no more than `wanted`. */
export const headStartUpTo = ({ headStarts }: Game, setup: Choices, wanted: number): number =>
  headStarts?.amountsOn(setup).findLast((amount) => amount <= wanted) ?? 0;

/** Null between players who are well matched. The head start stays short of the gap, since the help closes some too. */
export function suggestHandicap(game: Game, setup: Choices, [first, second]: Pair<number>): Handicap | null {
  const gap = Math.abs(first - second);
  if (gap < LEAST_GAP) return null;
  const headStart = game.headStarts ? headStartUpTo(game, setup, gap / game.headStarts.worthOn(setup)) : 0;
  // Without a head start, help has to do it all.
  const helpsFor = (gapPerHelp: number): number =>
    Math.min(MOST_FREE_HELPS, Math.round(((headStart > 0 ? 1 : 2) * gap) / gapPerHelp));
  return {
    seat: first < second ? 0 : 1,
    headStart,
    hints: helpsFor(GAP_PER_HINT),
    takeBacks: helpsFor(GAP_PER_TAKE_BACK),
  };
}
