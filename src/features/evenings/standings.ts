// The table, its tie-breaks, and the champion.
import type { Tally } from '../../games/ladder.ts';
import { type Evening, gameUnderWay, type Meeting, winnerOf } from './evening.ts';
import { knockoutOf } from './knockout.ts';
import { dueWalkovers, pointsIn, resultsOf } from './league.ts';
import { duePairings, highestFirst } from './pairings.ts';

export interface TableRow {
  readonly entrant: number;
  /** Those whom nothing parts share one. */
  readonly place: number;
  readonly tally: Tally;
  readonly points: number;
  /** Of a knockout. */
  readonly isOut: boolean;
}

function tallyIn(results: readonly Meeting[], entrant: number): Tally {
  const own = results.filter(({ entrants }) => entrants.includes(entrant));
  const [wins, draws] = [entrant, null].map((wanted) => own.filter((result) => winnerOf(result) === wanted).length);
  return { wins, draws, losses: own.length - wins - draws };
}

/** The points taken from those who are level, and then all points weighted by the opponent's own (Sonneborn–Berger). */
function tieBreaks(results: readonly Meeting[], points: readonly number[], entrant: number): number[] {
  const takenFrom = (other: number): number =>
    other === entrant
      ? 0
      : pointsIn(
          results.filter(({ entrants }) => entrants.includes(other)),
          entrant,
        );
  return [
    points.reduce((sum, theirs, other) => sum + (theirs === points[entrant] ? takenFrom(other) : 0), 0),
    points.reduce((sum, theirs, other) => sum + theirs * takenFrom(other), 0),
  ];
}

/** The best first. The lot that numbered the entrants orders those who share a place. */
export function standingsOf(evening: Evening): TableRow[] {
  const isLeague = evening.format === 'league';
  const results = resultsOf(evening);
  const points = evening.entrants.map((_, entrant) => pointsIn(results, entrant));
  const { remaining, rounds } = knockoutOf(evening);
  const scores = points.map((own, entrant) => {
    const progress = [Number(remaining.includes(entrant)), rounds.get(entrant) ?? -1];
    return isLeague ? [own, ...progress, ...tieBreaks(results, points, entrant)] : progress;
  });
  return scores
    .map((own, entrant) => ({
      entrant,
      place: 1 + scores.filter((other) => highestFirst(other, own) < 0).length,
      tally: tallyIn(results, entrant),
      points: points[entrant],
      isOut: !isLeague && !remaining.includes(entrant),
    }))
    .sort((a, b) => a.place - b.place);
}

/** Null while there is anything left to play. */
export function championOf(evening: Evening): number | null {
  const isOver = !gameUnderWay(evening) && dueWalkovers(evening).length === 0 && duePairings(evening).length === 0;
  return isOver ? standingsOf(evening)[0].entrant : null;
}
