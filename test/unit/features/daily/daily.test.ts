import { describe, expect, it } from 'vitest';
import { dailyRecord, dailySetup, replySeedOf } from '../../../../src/features/daily/daily.ts';
import { addDays } from '../../../../src/base/days.ts';
import { range } from '../../../../src/base/arrays.ts';
import { refusalOf } from '../../../words.ts';

const recordOn = (day) => dailyRecord({ gameId: 'filler', day }, 1, true);

describe('the daily board', () => {
  // If these change, two releases deal different boards on one day. Mend the dealer, not the test.
  it('is pinned', () => {
    expect(recordOn('2027-01-01').setup.seed).toBe(1010165000);
    expect(recordOn('2032-02-29').setup.seed).toBe(726597406);
    expect(recordOn('2027-01-01').setup.board.join('/')).toBe(
      '5212321621/1364165253/2151452515/4564535452/6152314245/5363135324/1436251536/2121514263/4246432621/2313145345',
    );
    expect(replySeedOf(recordOn('2027-01-01'))).toMatchInlineSnapshot(`416442278`);
  });

  it('is a fair deal, and so ranked, on any day', () => {
    expect(['2020-01-01', '2026-12-25', '2031-03-01'].map((day) => recordOn(day).unranked)).toEqual([null, null, null]);
  });

  it('is another Advanced board each day of a year', () => {
    const setups = range(365).map((index) => recordOn(addDays('2027-01-01', index)).setup);
    expect(new Set(setups.map(({ board }) => board.join())).size).toBe(365);
    expect(new Set(setups.map(({ dealtAs }) => dealtAs))).toEqual(new Set(['advanced']));
  });

  it('is known without starting a game', () => {
    expect(dailySetup({ gameId: 'filler', day: '2027-01-01' })).toEqual(recordOn('2027-01-01').setup);
  });

  it('is refused for a game that has none', () => {
    expect(refusalOf(() => dailyRecord({ gameId: 'reversi', day: '2027-01-01' }, 1, true))).toBe(
      'Reversi has no daily board.',
    );
  });
});
