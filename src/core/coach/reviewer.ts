import type { Game, GameState } from '../../games/game.ts';
import { type Replay, visibleState } from '../../games/play.ts';
import { stateAfter } from '../match/record.ts';
import { type Analysis, areAllExact } from './analysis.ts';
import { isVerdictProven, judge, type JudgedMove, type Review } from './review.ts';
import { isFault } from './verdict.ts';

/** What a whole game may take, however long it is. */
export const REVIEW_MS = 16_000;

export interface ReviewProgress {
  /** Which move has just been judged, perhaps not for the first time. */
  readonly ply: number;
  readonly judged: JudgedMove;
  /** How much of the review is done, from 0 to 1. */
  readonly fraction: number;
}

export interface Reviewing {
  /** Stops the review by rejecting. */
  readonly analyse: (state: GameState, ms: number) => Promise<Analysis>;
  readonly now: () => number;
  readonly onProgress: (progress: ReviewProgress) => void;
}

interface Pass {
  /** The fraction of the review's time by which the pass is over. */
  readonly endsAt: number;
  readonly mostMsEach: number;
  /** The moves to look at, in order, given what is known of each. */
  choose(known: readonly (JudgedMove | undefined)[]): number[];
}

const pliesWhere = <Known>(known: readonly Known[], isWanted: (judged: Known) => boolean): number[] =>
  known.flatMap((judged, ply) => (isWanted(judged) ? [ply] : []));

const PASSES: readonly Pass[] = [
  // A glance at every move, so that the whole graph shows at once.
  { endsAt: 0.04, mostMsEach: 15, choose: (known) => pliesWhere(known, () => true) },
  // Backwards, because the end is proven quickly, and leaves its time to the moves before it.
  {
    endsAt: 0.75,
    mostMsEach: 600,
    choose: (known) => pliesWhere(known, (judged) => !judged || !areAllExact(judged.values)).toReversed(),
  },
  // A second look before anybody is blamed on an estimate.
  {
    endsAt: 1,
    mostMsEach: 1500,
    choose: (known) =>
      pliesWhere(known, (judged) => !!judged && isFault(judged.verdict) && !isVerdictProven(judged)).toReversed(),
  },
];

/** Judges every move of a game on what its player could know, within `REVIEW_MS`. */
export async function reviewGame(game: Game, played: Replay, { analyse, now, onProgress }: Reviewing): Promise<Review> {
  const known = played.steps.map((): JudgedMove | undefined => undefined);
  const givenMs = played.steps.map(() => -1);
  const beganAt = now();
  let beginsAt = 0;
  for (const { endsAt, mostMsEach, choose } of PASSES) {
    const plies = choose(known);
    for (const [index, ply] of plies.entries()) {
      const leftMs = Math.max(0, beganAt + endsAt * REVIEW_MS - now());
      const ms = Math.min(mostMsEach, leftMs / (plies.length - index));
      // A shorter look would only replace a verdict with a worse one.
      if (ms <= givenMs[ply]) continue;
      givenMs[ply] = ms;
      const { values, reason } = await analyse(visibleState(game, stateAfter(played, ply)), ms);
      const judged = (known[ply] = { ...judge(played.steps[ply], values), reason });
      onProgress({ ply, judged, fraction: beginsAt + ((endsAt - beginsAt) * (index + 1)) / plies.length });
    }
    beginsAt = endsAt;
  }
  return known.filter((judged) => judged !== undefined);
}
