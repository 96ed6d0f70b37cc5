import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FORMATS, winnerOf, withEntrant } from '../../../../src/features/evenings/evening.ts';
import { afterLeaving } from '../../../../src/features/evenings/league.ts';
import { duePairings } from '../../../../src/features/evenings/pairings.ts';
import { championOf, standingsOf } from '../../../../src/features/evenings/standings.ts';
import { eveningOf, playByChance, withResult } from './play-out.ts';

const [A, B, C, D] = [0, 1, 2, 3];

const rowsOf = (evening) => standingsOf(evening).toSorted((a, b) => a.entrant - b.entrant);
const pointsOf = (evening) => rowsOf(evening).map(({ points }) => points);
const beats = (evening, ...entrants) => withResult(evening, { entrants, gameId: 'connect4', isPlayOff: false }, 0);

const forAnyEvening = (check) =>
  fc.assert(fc.property(fc.integer({ min: 2, max: 8 }), fc.constantFrom(1, 3, 5), fc.nat(), check), {
    numRuns: 100,
    seed: 1,
  });

it('leaves a leader their walkover when they go to bed too', () => {
  const leading = beats(beats(afterLeaving(eveningOf(4), D), A, B), A, C);
  expect(pointsOf(leading)[A]).toBe(6);
  const ended = beats(afterLeaving(leading, A), B, C);
  expect([pointsOf(ended), championOf(ended)]).toEqual([[6, 4, 2, 0], A]);
});

it('lets one who comes back play those who have not yet had their walkover', () => {
  const away = beats(beats(afterLeaving(eveningOf(4), D), A, B), A, C);
  const due = duePairings(withEntrant(away, D, { hasLeft: false }));
  expect(new Set(due.map(({ entrants }) => new Set(entrants)))).toEqual(
    new Set([new Set([B, C]), new Set([B, D]), new Set([C, D])]),
  );
});

it.each(FORMATS)('takes back no point and no result in a %s, whoever leaves, returns or joins', (format) => {
  forAnyEvening((count, bestOf, seed) => {
    let shown = { meetings: [], rows: [] };
    function see(evening) {
      const rows = rowsOf(evening).map(({ points, tally }) => ({ points, ...tally }));
      const fallen = shown.rows.filter((row, entrant) => Object.keys(row).some((key) => rows[entrant][key] < row[key]));
      expect(fallen).toEqual([]);
      expect(evening.meetings.slice(0, shown.meetings.length)).toEqual(shown.meetings);
      shown = { meetings: evening.meetings, rows };
    }
    const ended = playByChance(eveningOf(count, { format, bestOf, rounds: 3 }), seed, {
      mayReturn: true,
      see,
      most: 9,
    });
    expect(rowsOf(ended)[championOf(ended)].place).toBe(1);
  });
});

it('places everybody in a knockout above those whom they beat', () => {
  forAnyEvening((count, _, seed) => {
    const ended = playByChance(eveningOf(count + 1, { format: 'knockout' }), seed, { mayReturn: true });
    const rows = rowsOf(ended);
    for (const meeting of ended.meetings.filter((each) => winnerOf(each) !== null)) {
      const loser = meeting.entrants.find((entrant) => entrant !== winnerOf(meeting));
      expect(rows[winnerOf(meeting)].place).toBeLessThan(rows[loser].place);
    }
  });
});
