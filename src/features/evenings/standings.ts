// The table, its tie-breaks, and the champion.
import type { Tally } from '../../games/ladder.ts';
import type { Evening } from './evening.ts';
import { knockoutOf } from './knockout.ts';
import { leagueMeetings, type Meeting, meetingsIn, pointsIn } from './league.ts';
import { highestFirst } from './order.ts';
import { duePairings } from './pairings.ts';

export interface Standing {
  readonly entrant: number;
  /** Those whom nothing parts share one. */
  readonly place: number;
  readonly tally: Tally;
  readonly points: number;
  /** Of a knockout. */
  readonly isOut: boolean;
}

function tallyIn(meetings: readonly Meeting[], entrant: number): Tally {
  const own = meetings.filter(({ pair }) => pair.includes(entrant));
  const [wins, draws] = [entrant, null].map((wanted) => own.filter(({ winner }) => winner === wanted).length);
  return { wins, draws, losses: own.length - wins - draws };
}

/** The points taken from those who are level, and then all points weighted by the opponent's own (Sonneborn–Berger). */
function tieBreaks(meetings: readonly Meeting[], points: readonly number[], entrant: number): number[] {
  const takenFrom = (other: number): number =>
    other === entrant
      ? 0
      : pointsIn(
          meetings.filter(({ pair }) => pair.includes(other)),
          entrant,
        );
  return [
    points.reduce((sum, theirs, other) => sum + (theirs === points[entrant] ? takenFrom(other) : 0), 0),
    points.reduce((sum, theirs, other) => sum + theirs * takenFrom(other), 0),
  ];
}

/** The best first. The lot that numbered the entrants orders those who share a place. */
export function standingsOf(evening: Evening): Standing[] {
  const isLeague = evening.format === 'league';
  const meetings = isLeague ? leagueMeetings(evening) : meetingsIn(evening.bouts);
  const points = evening.entrants.map((_, entrant) => pointsIn(meetings, entrant));
  const { remaining, rounds } = knockoutOf(evening);
  const scores = points.map((own, entrant) => {
    const progress = [Number(remaining.includes(entrant)), rounds.get(entrant) ?? 0];
    return isLeague ? [own, ...progress, ...tieBreaks(meetings, points, entrant)] : progress;
  });
  return scores
    .map((own, entrant) => ({
      entrant,
      place: 1 + scores.filter((other) => highestFirst(other, own) < 0).length,
      tally: tallyIn(meetings, entrant),
      points: points[entrant],
      isOut: !isLeague && !remaining.includes(entrant),
    }))
    .sort((a, b) => a.place - b.place);
}

/** Null while there is anything left to play. */
export function championOf(evening: Evening): number | null {
  const isOver = evening.bouts.every(({ winner }) => winner !== null) && duePairings(evening).length === 0;
  return isOver ? standingsOf(evening)[0].entrant : null;
}
