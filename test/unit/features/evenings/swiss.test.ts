import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { Random } from '../../../../src/base/random.ts';
import { hasRoundsLeft, pointsOf, resultsOf, winnerOf } from '../../../../src/features/evenings/evening.ts';
import { schedulesFor } from '../../../../src/features/evenings/length.ts';
import { duePairings } from '../../../../src/features/evenings/pairings.ts';
import { championOf, standingsOf } from '../../../../src/features/evenings/standings.ts';
import { eveningOf, lowerNumberWins, playByChance, playOut, withResult } from './play-out.ts';

const SIZES = range(21).map((index) => index + 4);

const swissSchedules = (count) => schedulesFor(count).filter(({ format }) => format === 'swiss');
const nameOf = ({ entrants }) => `${Math.min(...entrants)}-${Math.max(...entrants)}`;
const meetingsOf = (evening, entrant) => resultsOf(evening).filter(({ entrants }) => entrants.includes(entrant));

it.each(SIZES)('gives each of %i players a game or their one bye in every round', (count) => {
  const [longest] = swissSchedules(count);
  const random = new Random(count);
  const evening = playOut(eveningOf(count, longest), () => random.pick([0, 1, 'draw']));
  const roundsPlayed = evening.entrants.map(
    ({ hadBye }, entrant) => meetingsOf(evening, entrant).length + (hadBye ? 1 : 0),
  );
  expect(new Set(roundsPlayed)).toEqual(new Set([longest.rounds]));
});

it.each(SIZES)('with %i players who join and leave, repeats no pair and no bye, and has one champion', (count) => {
  const property = fc.property(fc.constantFrom(...swissSchedules(count)), fc.nat(), (schedule, seed) => {
    const evening = playByChance(eveningOf(count, schedule), seed, { mayReturn: true, most: 24 });
    const results = resultsOf(evening);
    expect(new Set(results.map(nameOf)).size).toBe(results.length);
    for (const [entrant, points] of pointsOf(evening).entries()) {
      const own = meetingsOf(evening, entrant);
      expect(new Set(own.map(({ round }) => round)).size).toBe(own.length);
      const earned = own
        .map(winnerOf)
        .reduce((sum, winner) => sum + (winner === entrant ? 2 : Number(winner === null)), 0);
      expect([0, 2]).toContain(points - earned);
    }
    const [top, second] = standingsOf(evening);
    expect([hasRoundsLeft(evening), championOf(evening)]).toEqual([false, top.entrant]);
    // Only two who have both gone home can be left level.
    expect(second.place > 1 || evening.entrants[second.entrant].hasLeft).toBe(true);
  });
  fc.assert(property, { numRuns: 5, seed: count });
});

it('has winners meet winners, and gives the bye to the last who has had none', () => {
  const { meetings, entrants } = playOut(eveningOf(5, { format: 'swiss', rounds: 2 }), lowerNumberWins);
  expect(new Set(meetings.filter(({ round }) => round === 2).map(nameOf))).toEqual(new Set(['0-2', '1-4']));
  expect(entrants.map(({ hadBye = false }) => hadBye)).toEqual([false, false, false, true, true]);
});

it('keeps a round’s pairs in whatever order they are played', () => {
  const random = new Random(1);
  let evening = eveningOf(13, { format: 'swiss', rounds: 6 });
  while (hasRoundsLeft(evening)) {
    const drawn = duePairings(evening).map(nameOf);
    for (const name of random.shuffled(drawn)) {
      const pairing = duePairings(evening).find((each) => nameOf(each) === name);
      expect(pairing).toBeDefined();
      evening = withResult(evening, pairing, random.pick([0, 1, 'draw']));
    }
  }
  expect(resultsOf(evening)).toHaveLength(36);
});
