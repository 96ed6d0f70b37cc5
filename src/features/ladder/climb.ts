// Where a user stands on a game's ladder. It all follows from their results, so nothing else is stored.
import { rungOf, RUNGS, TOP_RUNG } from '../../games/ladder.ts';
import { games, type GameId } from '../../games/registry.ts';
import { opponentOf } from '../../games/seats.ts';
import type { UserResult } from '../profile/results.ts';

export const LADDER_STARS = ['win', 'unhelped', 'second'] as const;
export type LadderStar = (typeof LADDER_STARS)[number];

const LOSSES_TO_STEP_DOWN = 3;
const LONGEST_STRIDE = 5;
/** A win is worth a rung more for each eighth of all the points that it was won by. */
const RUNGS_PER_LEAD = 8;
/** Where there is no score, for each six moves that it was shorter than twenty. */
const QUICK_WIN = { moves: 20, movesPerRung: 6 };

export interface Climb {
  /** The rung to play now. */
  readonly next: number;
  /** What has been won against each rung, from the lowest. */
  readonly stars: readonly (readonly LadderStar[])[];
}

function starsOf({ game, seat }: UserResult): LadderStar[] {
  const isEarned = { win: true, unhelped: !game.isHelped, second: seat === 1 };
  return LADDER_STARS.filter((star) => isEarned[star]);
}

/** How many rungs a win shows to be too easy. */
function rungsToSpare({ game: { gameId, result }, seat }: UserResult): number {
  const [own, other] = [result.scores[seat], result.scores[opponentOf(seat)]];
  const spare = games[gameId].keepsScore
    ? (RUNGS_PER_LEAD * (own - other)) / Math.max(1, own + other)
    : (QUICK_WIN.moves - result.moveCount) / QUICK_WIN.movesPerRung;
  return Math.max(0, Math.floor(spare));
}

/** `results` are all of the user's at this game, in order of time. */
export function climbOf(gameId: GameId, results: readonly UserResult[]): Climb {
  const stars = RUNGS.map(() => new Set<LadderStar>());
  const lostTo = new Set<number>();
  let [next, unhelpedWins, losses] = [1, 0, 0];
  for (const result of results) {
    const { game, opponent, outcome } = result;
    if (opponent.kind !== 'computer' || game.unranked === 'chosen-position') continue;
    const rung = rungOf(games[gameId].ladder, opponent.strength);
    if (outcome === 'wins') {
      for (const star of starsOf(result)) stars[rung - 1].add(star);
      if (rung < next) continue;
      const stride = game.isHelped ? 1 : Math.min(LONGEST_STRIDE, 1 + rungsToSpare(result) + unhelpedWins);
      // Nobody leaps over an opponent who has beaten them.
      next = Math.min(TOP_RUNG, rung + stride, ...lostTo.values().filter((each) => each > rung));
      [unhelpedWins, losses] = [game.isHelped ? 0 : unhelpedWins + 1, 0];
    } else if (outcome === 'losses') {
      lostTo.add(rung);
      if (rung !== next) continue;
      [unhelpedWins, losses] = [0, (losses + 1) % LOSSES_TO_STEP_DOWN];
      const beatenBelow = stars.slice(0, rung - 1).findLastIndex(({ size }) => size > 0) + 1;
      if (losses === 0) next = Math.max(1, Math.floor((beatenBelow + rung) / 2));
    }
  }
  return { next, stars: stars.map((won) => LADDER_STARS.filter((star) => won.has(star))) };
}
