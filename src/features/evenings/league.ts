// The games for points: everybody against everybody, the match that this is for two, or Swiss rounds.
import { range } from '../../base/arrays.ts';
import type { Pair } from '../../games/seats.ts';
import {
  between,
  type Evening,
  hasRoundsLeft,
  isDecided,
  pointsOf,
  resultsOf,
  isMatch,
  kindOf,
  type Meeting,
  type Walkover,
  winnerOf,
  withEntrant,
  withMeetings,
} from './evening.ts';
import { swissPairs, withRoundClosed } from './swiss.ts';

const everyPair = ({ entrants }: Evening): Pair<number>[] =>
  range(entrants.length).flatMap((second) => range(second).map((first) => [first, second] as const));

function leadIn(results: readonly Meeting[], pair: Pair<number>): number {
  const [first, second] = pair.map((entrant) => results.filter((result) => winnerOf(result) === entrant).length);
  return first - second;
}

/** The pairs that have a game to play for points. A match stops once it is out of reach. */
export function openPairs(evening: Evening): Pair<number>[] {
  if (evening.format !== 'league') return swissPairs(evening);
  const results = resultsOf(evening);
  return everyPair(evening).filter((pair) => {
    if (pair.some((entrant) => evening.entrants[entrant].hasLeft)) return false;
    const played = between(results, pair);
    const left = (isMatch(evening) ? evening.bestOf : 1) - played.length;
    return left > 0 && Math.abs(leadIn(played, pair)) <= left;
  });
}

/** What an entrant is owed by those who have left without playing them. */
function walkoversOwedTo(evening: Evening, entrant: number): Walkover[] {
  if (kindOf(evening) !== 'league' || evening.entrants[entrant].hasLeft) return [];
  return range(evening.entrants.length)
    .filter((other) => evening.entrants[other].hasLeft && between(evening.meetings, [entrant, other]).length === 0)
    .map((other) => ({ kind: 'walkover', entrants: [entrant, other], isPlayOff: false }));
}

/** A walkover is final, so it waits until its winner has nobody else to play. Until then the leaver can come back to the game. */
function dueWalkovers(evening: Evening): Walkover[] {
  const owed = range(evening.entrants.length).flatMap((entrant) => walkoversOwedTo(evening, entrant));
  const stillPlaying = owed.length === 0 ? [] : openPairs(evening).flat();
  return owed.filter(({ entrants: [winner] }) => !stillPlaying.includes(winner));
}

/** With what has fallen due without a game: walkovers, byes and the next round. It is `evening` itself if nothing has. */
export function settled<Kept extends Evening>(evening: Kept): Kept {
  const walkovers = dueWalkovers(evening);
  return walkovers.length > 0 ? withMeetings(evening, walkovers) : withRoundClosed(evening);
}

/** A leaver first takes the walkovers that earlier leavers owe them. A game that they leave under way becomes their opponent's. */
export function afterLeaving<Kept extends Evening>(evening: Kept, leaver: number): Kept {
  const meetings = evening.meetings.map((meeting): Meeting => {
    const {
      entrants: [first, second],
      isPlayOff,
      round,
    } = meeting;
    if (isDecided(meeting) || !meeting.entrants.includes(leaver)) return meeting;
    return {
      kind: 'walkover',
      entrants: [first === leaver ? second : first, leaver],
      isPlayOff,
      ...(round && { round }),
    };
  });
  const paid = withMeetings({ ...evening, meetings }, walkoversOwedTo(evening, leaver));
  return settled(withEntrant(paid, leaver, { hasLeft: true }));
}

/** Those who have the most points once the league is over. Nobody, until then. */
export function leadersAtTheEnd(evening: Evening): number[] {
  if (hasRoundsLeft(evening) || openPairs(evening).length > 0) return [];
  const points = pointsOf(evening);
  return range(points.length).filter((entrant) => points[entrant] === Math.max(...points));
}
