// Everybody against everybody, and the match that this is for two.
import { range } from '../../base/arrays.ts';
import type { Pair } from '../../games/seats.ts';
import { type Bout, boutsBetween, type Evening, isMatch, winnerOf } from './evening.ts';

export const POINTS = { win: 2, draw: 1 } as const;

/** One result that counts in the table. A draw has no winner. */
export interface Meeting {
  readonly pair: Pair<number>;
  readonly winner: number | null;
}

const everyPair = ({ entrants }: Evening): Pair<number>[] =>
  range(entrants.length).flatMap((second) => range(second).map((first) => [first, second] as const));

const leagueBouts = ({ bouts }: Evening): Bout[] =>
  bouts.filter(({ isPlayOff, winner }) => !isPlayOff && winner !== null);

function leadIn(bouts: readonly Bout[], pair: Pair<number>): number {
  const [first, second] = pair.map((entrant) => bouts.filter((bout) => winnerOf(bout) === entrant).length);
  return first - second;
}

/** The pairs that have a game to play or to finish. A match stops once it is out of reach. */
export function openPairs(evening: Evening): Pair<number>[] {
  const finished = leagueBouts(evening);
  return everyPair(evening).filter((pair) => {
    if (pair.some((entrant) => evening.entrants[entrant].hasLeft)) return false;
    const played = boutsBetween(finished, pair);
    const left = (isMatch(evening) ? evening.bestOf : 1) - played.length;
    return left > 0 && Math.abs(leadIn(played, pair)) <= left;
  });
}

export const meetingsIn = (bouts: readonly Bout[]): Meeting[] =>
  bouts.filter(({ winner }) => winner !== null).map((bout) => ({ pair: bout.entrants, winner: winnerOf(bout) }));

/** Whoever leaves gives away the games that they have not played. A match that others have joined counts as one game. */
export function leagueMeetings(evening: Evening): Meeting[] {
  const finished = leagueBouts(evening);
  if (isMatch(evening)) return meetingsIn(finished);
  return everyPair(evening).flatMap((pair) => {
    const played = boutsBetween(finished, pair);
    const lead = leadIn(played, pair);
    if (played.length > 0) return [{ pair, winner: lead === 0 ? null : pair[lead > 0 ? 0 : 1] }];
    const present = pair.filter((entrant) => !evening.entrants[entrant].hasLeft);
    return present.length === 1 ? [{ pair, winner: present[0] }] : [];
  });
}

export function pointsIn(meetings: readonly Meeting[], entrant: number): number {
  const own = meetings.filter(({ pair }) => pair.includes(entrant));
  const count = (wanted: number | null): number => own.filter(({ winner }) => winner === wanted).length;
  return POINTS.win * count(entrant) + POINTS.draw * count(null);
}

/** Those who have the most points once the league is over. Nobody, until then. */
export function leadersAtTheEnd(evening: Evening): number[] {
  if (openPairs(evening).length > 0) return [];
  const meetings = leagueMeetings(evening);
  const points = evening.entrants.map((_, entrant) => pointsIn(meetings, entrant));
  return range(points.length).filter((entrant) => points[entrant] === Math.max(...points));
}
