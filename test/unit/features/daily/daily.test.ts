import { describe, expect, it } from 'vitest';
import { dailyRecord, isDailyDeal, replySeedOf } from '../../../../src/features/daily/daily.ts';
import { isUnscreened } from '../../../../src/features/play/policy.ts';
import { addDays } from '../../../../src/base/days.ts';
import { range } from '../../../../src/base/arrays.ts';
import { refusalOf } from '../../../words.ts';

const recordOn = (day, wasDealtUnscreened = false) =>
  dailyRecord({ gameId: 'filler', day, wasDealtUnscreened }, 1, true);

function dealOn(day) {
  const { seed, board, powerUps } = recordOn(day, true).setup;
  return `${Number(seed)} ${board.join('/')} ${powerUps.map(({ kind, row, column }) => `${kind}${row}${column}`).join(' ')}`;
}

describe('the daily board', () => {
  // If these change, two releases deal different boards on one day. Mend the dealer, not the test.
  it('is pinned', () => {
    expect(dealOn('2027-01-01')).toMatchInlineSnapshot(
      `"1010165000 3645425246/4162612624/1313153432/3621425125/2354641536/5416253241/3521546323/4134252435/2642135262/1363563613 skip13 double18 plus20 shuffle22 remove33 bomb55 remove66 plus79 double81 skip86"`,
    );
    expect(dealOn('2032-02-29')).toMatchInlineSnapshot(
      `"726597406 2463561343/3134656456/6215321323/2643656131/3461541645/5346254532/1423162151/3216256424/5351324652/6242152323 skip01 double07 remove10 plus43 shuffle44 plus56 bomb88 remove89 double92 skip98"`,
    );
    expect(recordOn('2027-01-01').setup.board.join('/')).toBe(
      '5212321621/1364165253/2151452515/4564535452/6152314245/5363135324/1436251536/2121514263/4246432621/2313145345',
    );
    expect(replySeedOf(recordOn('2027-01-01'))).toMatchInlineSnapshot(`416442278`);
  });

  it('is a fair deal from a fixed day on, and ranked on either side of it', () => {
    const [before, after] = ['2026-12-25', '2026-12-26'].map((day) => recordOn(day));
    expect(before.setup).toEqual(recordOn('2026-12-25', true).setup);
    expect([before, after].map(isUnscreened)).toEqual([true, false]);
    expect([before.unranked, after.unranked]).toEqual([null, null]);
  });

  it('is another Advanced board each day of a year', () => {
    const setups = range(365).map((index) => recordOn(addDays('2027-01-01', index)).setup);
    expect(new Set(setups.map(({ board }) => board.join())).size).toBe(365);
    expect(new Set(setups.map(({ dealtAs }) => dealtAs))).toEqual(new Set(['advanced']));
  });

  it('is known by its cells, under any seed', () => {
    const setup = { ...recordOn('2027-01-01').setup, seed: 5 };
    expect(isDailyDeal({ gameId: 'filler', day: '2027-01-01' }, setup)).toBe(true);
    expect(isDailyDeal({ gameId: 'filler', day: '2027-01-02' }, setup)).toBe(false);
  });

  it('is refused for a game that has none', () => {
    expect(refusalOf(() => dailyRecord({ gameId: 'reversi', day: '2027-01-01' }, 1, true))).toBe(
      'Reversi has no daily board.',
    );
  });
});
