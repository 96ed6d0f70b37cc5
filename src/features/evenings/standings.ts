// The table, its tie-breaks, and the champion.
import type { Tally } from '../../games/ladder.ts';
import {
  type Entrant,
  type Evening,
  gameUnderWay,
  type Meeting,
  pointsIn,
  pointsOf,
  resultsOf,
  winnerOf,
} from './evening.ts';
import { knockoutOf } from './knockout.ts';
import { settled } from './league.ts';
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

function tallyIn(results: readonly Meeting[], entrant: number, { hadBye }: Entrant): Tally {
  const own = results.filter(({ entrants }) => entrants.includes(entrant));
  const [wins, draws] = [entrant, null].map((wanted) => own.filter((result) => winnerOf(result) === wanted).length);
  return { wins: hadBye ? wins + 1 : wins, draws, losses: own.length - wins - draws };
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
  const isForPoints = evening.format !== 'knockout';
  const results = resultsOf(evening);
  const points = pointsOf(evening);
  const { remaining, rounds } = knockoutOf(evening);
  const scores = points.map((own, entrant) => {
    const progress = [Number(remaining.includes(entrant)), rounds.get(entrant) ?? -1];
    return isForPoints ? [own, ...progress, ...tieBreaks(results, points, entrant)] : progress;
  });
  return scores
    .map((own, entrant) => ({
      entrant,
      place: 1 + scores.filter((other) => highestFirst(other, own) < 0).length,
      tally: tallyIn(results, entrant, evening.entrants[entrant]),
      points: points[entrant],
      isOut: !isForPoints && !remaining.includes(entrant),
    }))
    .sort((a, b) => a.place - b.place);
}

/** Null while there is anything left to play. */
export function championOf(evening: Evening): number | null {
  const isOver = !gameUnderWay(evening) && settled(evening) === evening && duePairings(evening).length === 0;
  return isOver ? standingsOf(evening)[0].entrant : null;
}
