// Swiss rounds: in each, everybody meets somebody with about as many points, whom they have not met.
import { range } from '../../base/arrays.ts';
import type { Pair } from '../../games/seats.ts';
import { between, type Evening, gameUnderWay, hasRoundsLeft, type Meeting, pointsOf, roundOf } from './evening.ts';

/**
 * Pairs each of `players`, from the top, with the next whom they can meet and still leave the rest a pairing. It leaves
 * out `unpaired` of them at most, as low down as it can. Taking one of its pairs away leaves the others as they were.
 */
function pairFromTheTop(
  players: readonly number[],
  unpaired: number,
  may: { meet(pair: Pair<number>): boolean; rest(player: number): boolean },
): Pair<number>[] | null {
  if (players.length === 0) return [];
  const [top, ...others] = players;
  for (const [index, other] of others.entries()) {
    const below = may.meet([top, other]) && pairFromTheTop(others.toSpliced(index, 1), unpaired, may);
    if (below) return [[top, other], ...below];
  }
  return unpaired > 0 && may.rest(top) ? pairFromTheTop(others, unpaired - 1, may) : null;
}

const meetingsOfRound = (evening: Evening): Meeting[] =>
  evening.meetings.filter(({ round }) => round === roundOf(evening));

/** Those who are there and have not played in this round, the leader first. */
function waitingThisRound(evening: Evening): number[] {
  const seated = meetingsOfRound(evening).flatMap(({ entrants }) => entrants);
  const points = pointsOf(evening);
  return range(evening.entrants.length)
    .filter((entrant) => !evening.entrants[entrant].hasLeft && !seated.includes(entrant))
    .toSorted((a, b) => points[b] - points[a]);
}

/** The games of this round that have not begun. They follow from who is there, so anybody can join or leave. */
export function swissPairs(evening: Evening): Pair<number>[] {
  if (!hasRoundsLeft(evening)) return [];
  const waiting = waitingThisRound(evening);
  const meet = (pair: Pair<number>): boolean => between(evening.meetings, pair).length === 0;
  const hasHadNoBye = (entrant: number): boolean => !evening.entrants[entrant].hadBye;
  for (let unpaired = waiting.length % 2; ; unpaired += 2) {
    const pairs =
      pairFromTheTop(waiting, unpaired, { meet, rest: hasHadNoBye }) ??
      pairFromTheTop(waiting, unpaired, { meet, rest: () => true });
    if (pairs) return pairs;
  }
}

/** Closes a round that has no more games, with a bye for whoever had no opponent. With nobody to pair, the rounds end. */
export function withRoundClosed<Kept extends Evening>(evening: Kept): Kept {
  if (!hasRoundsLeft(evening) || gameUnderWay(evening) || swissPairs(evening).length > 0) return evening;
  const unpaired = meetingsOfRound(evening).length > 0 ? waitingThisRound(evening) : [];
  const entrants = evening.entrants.map((each, entrant) =>
    unpaired.includes(entrant) ? { ...each, hadBye: true } : each,
  );
  return withRoundClosed({ ...evening, entrants, round: roundOf(evening) + 1 });
}
