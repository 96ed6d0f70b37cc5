import type { Entrant, Match } from './matches.ts';

const ROUNDS = 2000;

/** The likeliest Elo ratings, with Easy at 0, by Zermelo's iteration. Every entrant must have won and lost some points. */
export function fitRatings(matches: readonly Omit<Match, 'ms'>[]): Map<Entrant, number> {
  const entrants = [...new Set(matches.flatMap((match) => match.entrants))];
  const results = entrants.map((entrant) =>
    matches.flatMap(({ entrants: [first, second], wins, draws, losses }) => {
      if (entrant !== first && entrant !== second) return [];
      const [other, won] = entrant === first ? [second, wins] : [first, losses];
      return [{ other: entrants.indexOf(other), points: won + draws / 2, played: wins + draws + losses }];
    }),
  );
  const strengths = entrants.map(() => 1);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, own] of strengths.entries()) {
      // Newman's form of the step, which settles far sooner.
      let [gained, lost] = [0, 0];
      for (const { other, points, played } of results[index]) {
        gained += (points * strengths[other]) / (own + strengths[other]);
        lost += (played - points) / (own + strengths[other]);
      }
      strengths[index] = gained / lost;
    }
  }
  const easy = strengths[entrants.indexOf('easy')];
  return new Map(entrants.map((entrant, index) => [entrant, 400 * Math.log10(strengths[index] / easy)]));
}
