import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { between, gamesAtTheTable, gamesOf, withEntrant } from '../../../../src/features/evenings/evening.ts';
import { afterLeaving } from '../../../../src/features/evenings/league.ts';
import { lengthLeft } from '../../../../src/features/evenings/length.ts';
import { duePairings, nextUp, whoMaySitOut } from '../../../../src/features/evenings/pairings.ts';
import { championOf, standingsOf } from '../../../../src/features/evenings/standings.ts';
import { eveningOf, lowerNumberWins, PERSON, playByChance, playOut, withResult } from './play-out.ts';

const SIZES = range(11).map((index) => index + 2);

const byChance = (format, check, options?) =>
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 12 }), fc.nat(), (count, seed) =>
      check(playByChance(eveningOf(count, { format }), seed, options)),
    ),
    { numRuns: 30, seed: 1 },
  );

const leagueOf = (evening) => gamesOf(evening).filter(({ isPlayOff }) => !isPlayOff);
const countIn = (meetings, entrant, seat) => meetings.filter(({ entrants }) => entrants[seat] === entrant).length;
const unevenness = (meetings, entrant) => Math.abs(countIn(meetings, entrant, 0) - countIn(meetings, entrant, 1));

describe('everybody against everybody', () => {
  it.each(SIZES)('has %i players meet once each, evenly seated, and mixes the games', (count) => {
    const evening = playOut(eveningOf(count), lowerNumberWins);
    expect(evening.meetings).toHaveLength((count * (count - 1)) / 2);
    expect(lengthLeft(eveningOf(count), {}).games).toBe(evening.meetings.length);
    expect(new Set(evening.meetings.map(({ entrants }) => String(entrants.toSorted()))).size).toBe(
      evening.meetings.length,
    );
    for (const entrant of range(count)) expect(unevenness(evening.meetings, entrant)).toBe((count - 1) % 2);
    expect(new Set(evening.meetings.map(({ gameId }) => gameId)).size).toBe(Math.min(evening.meetings.length, 3));
    expect(standingsOf(evening).map(({ entrant }) => entrant)).toEqual(range(count));
  });

  it.each(SIZES)('has none of %i players watch more games in a row than half their number, and one', (count) => {
    const { meetings } = playOut(eveningOf(count), lowerNumberWins);
    for (const entrant of range(count)) {
      const turns = meetings.flatMap(({ entrants }, index) => (entrants.includes(entrant) ? [index] : []));
      const waits = turns.map((turn, index) => turn - (turns[index - 1] ?? -1) - 1);
      expect(Math.max(...waits)).toBeLessThanOrEqual(Math.ceil(count / 2) + 1);
    }
  });

  it('with joins and leaves, has all who stay meet once, evenly seated, and ends with one champion', () => {
    byChance('league', (evening) => {
      const everyone = range(evening.entrants.length);
      const stayed = everyone.filter((entrant) => !evening.entrants[entrant].hasLeft);
      for (const first of everyone) {
        for (const second of range(first)) {
          const { length } = between(leagueOf(evening), [first, second]);
          expect(stayed.includes(first) && stayed.includes(second) ? [1] : [0, 1]).toContain(length);
        }
      }
      // Each who leaves takes one game from a player, which may have been the one to even their seats.
      const allowed = 1 + everyone.length - stayed.length;
      for (const entrant of stayed) expect(unevenness(leagueOf(evening), entrant)).toBeLessThanOrEqual(allowed);
      const [top, second] = standingsOf(evening);
      expect(championOf(evening)).toBe(top.entrant);
      expect(top.points).toBeGreaterThanOrEqual(second.points);
    });
  });

  it('with joins and leaves, always calls the person who has waited longest', () => {
    byChance('league', (ended) => {
      const evening = { ...ended, meetings: leagueOf(ended).slice(0, Math.floor(ended.meetings.length / 2)) };
      const lastGameOf = (entrant) =>
        gamesAtTheTable(evening).findLastIndex(({ entrants }) => entrants.includes(entrant));
      const longestWait = (entrants) =>
        Math.min(...entrants.filter((entrant) => evening.entrants[entrant].player === PERSON).map(lastGameOf));
      const waiting = duePairings(evening).flatMap(({ entrants }) => entrants);
      expect(longestWait(nextUp(evening)?.entrants ?? [])).toBe(longestWait(waiting));
    });
  });

  it('evens the seats again after somebody has left', () => {
    const leaving = (evening) => (evening.meetings.length === 0 ? afterLeaving(evening, 2) : evening);
    const meetings = gamesOf(playOut(eveningOf(6), lowerNumberWins, leaving));
    expect(range(6).map((entrant) => unevenness(meetings, entrant))).toEqual([0, 0, 0, 0, 0, 0]);
  });

  it('lets a player sit out one game, and only if others can play', () => {
    const resting = withEntrant(eveningOf(4), 0, { sitsOutAfter: 0 });
    expect(whoMaySitOut(eveningOf(4))).toEqual([0, 1]);
    expect(nextUp(resting).entrants).not.toContain(0);
    expect(nextUp(withResult(resting, nextUp(resting), 0)).entrants).toContain(0);
    expect(whoMaySitOut(eveningOf(2))).toEqual([]);
  });

  it('parts equal points by the game between them, and a tie for first by a play-off', () => {
    const beats = ['01', '02', '12', '13', '23', '30'];
    const winnerOf = ({ entrants, isPlayOff }) =>
      isPlayOff ? entrants.indexOf(1) : Number(!beats.includes(entrants.join('')));
    const evening = playOut(eveningOf(4), winnerOf);
    expect(evening.meetings.filter(({ isPlayOff }) => isPlayOff)).toHaveLength(1);
    const table = standingsOf(evening).map(({ entrant, place, points }) => [entrant, place, points]);
    expect(table.join(' ')).toBe('1,1,4 0,2,4 2,3,2 3,4,2');
  });
});

describe('a knockout', () => {
  it.each(SIZES.slice(1))('of %i has the fewest games, and nobody needs two wins more than another', (count) => {
    const needed = range(count).map((favourite) => {
      const winnerOf = ({ entrants }) => Math.max(0, entrants.indexOf(favourite));
      const evening = playOut(eveningOf(count, { format: 'knockout' }), winnerOf);
      expect([evening.meetings.length, championOf(evening)]).toEqual([count - 1, favourite]);
      return standingsOf(evening)[0].tally.wins;
    });
    expect(Math.max(...needed) - Math.min(...needed)).toBeLessThanOrEqual(1);
  });

  it('with joins, leaves and draws, ends with one champion, who has not lost', () => {
    byChance('knockout', (evening) => {
      const standings = standingsOf(evening);
      expect(championOf(evening)).toBe(standings[0].entrant);
      if (evening.format === 'league') return;
      expect(standings.filter(({ isOut }) => !isOut).map(({ tally }) => tally.losses)).toEqual([0]);
      for (const { tally } of standings) expect(tally.losses).toBeLessThanOrEqual(1);
    });
  });

  it('replays a draw with the seats swapped, and after three sends the second mover through', () => {
    const { meetings } = playOut(eveningOf(3, { format: 'knockout' }), () => 'draw');
    expect(meetings.slice(0, 3).map(({ entrants }) => entrants.join(''))).toEqual(['01', '10', '01']);
    expect(meetings[3].entrants.toSorted()).toEqual([1, 2]);
  });
});

describe('a match', () => {
  it('alternates seats, and stops once it is out of reach', () => {
    const evening = playOut(eveningOf(2, { bestOf: 5, format: 'knockout' }), lowerNumberWins);
    expect(evening.meetings.map(({ entrants }) => entrants[0])).toEqual([0, 1, 0]);
    expect(championOf(evening)).toBe(0);
  });

  it('goes to a play-off if it ends level', () => {
    const winnerOf = (_, { meetings }) => [0, 0, 'draw', 0][meetings.length];
    const evening = playOut(eveningOf(2, { bestOf: 3 }), winnerOf);
    expect(evening.meetings.map(({ isPlayOff }) => isPlayOff)).toEqual([false, false, false, true]);
    expect(championOf(evening)).toBe(evening.meetings[3].entrants[0]);
  });
});
