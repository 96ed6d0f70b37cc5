import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { deal } from '../../../../src/games/filler/deal.ts';
import SEEDS from '../../../../src/games/filler/fair-seeds.generated.json';
import { filler } from '../../../../src/games/filler/index.ts';
import { isScreenedDeal, PRESETS } from '../../../../src/games/filler/setup.ts';
import { setupOf } from '../../helpers.ts';

/** The same for two deals just when they differ by a swap of colours. */
function patternOf({ board, powerUps }) {
  const digits = board.join('');
  return JSON.stringify([Array.from(digits, (digit) => digits.indexOf(digit)), powerUps]);
}

describe.each([
  ['advanced', true, SEEDS],
  ['classic', true, SEEDS],
  ['advanced', 2, SEEDS],
  ['classic', 2, SEEDS],
])('a deal of %s with fair: %s', (preset, fair, seeds) => {
  const setups = range(200).map((seed) => setupOf(filler, { preset, fair, seed }));

  it('is one of the listed deals, which differ in more than colours, recoloured', () => {
    const listed = new Set(seeds[preset].map((seed) => patternOf(deal(PRESETS[preset], seed))));
    const dealt = new Set(setups.map(patternOf));
    expect(listed.size).toBe(seeds[preset].length);
    expect(dealt.isSubsetOf(listed)).toBe(true);
    expect(dealt.size).toBeGreaterThan(Math.min(listed.size, setups.length) / 2);
    expect(new Set(setups.map((setup) => setup.board.join(''))).size).toBeGreaterThan(190);
  });

  it('counts as its preset, and stands for the same position when it is read again', () => {
    expect(filler.ranking.variantOf(setups[0])).toBe(preset);
    expect(setupOf(filler, setups[0])).toEqual(setups[0]);
  });

  it('is known for a fair one', () => {
    expect(new Set(setups.slice(0, 20).map(isScreenedDeal))).toEqual(new Set([true]));
  });
});

describe.each(['advanced', 'classic'])('a fair deal of %s', (preset) => {
  it('is not given unless asked for', () => {
    expect(setupOf(filler, { preset, fair: false })).toEqual(setupOf(filler, { preset }));
    expect(isScreenedDeal(setupOf(filler, { preset }))).toBe(false);
  });

  it('is no longer screened once any part of it is changed', () => {
    const setup = setupOf(filler, { preset, fair: 2, seed: 7 });
    const changes = [
      { seed: 8 },
      { board: setup.board.toReversed() },
      { powerUps: [{ row: 3, column: 3, kind: 'plus' }] },
      { underway: { turn: 1 } },
      { dealtAs: undefined },
    ];
    for (const change of changes) expect(isScreenedDeal({ ...setup, ...change })).toBe(false);
  });
});

// Seeds, game codes and the daily board rest on this list. If this fails, put the list back.
it('the list of fair deals never changes', () => {
  const digestOf = (seeds) => createHash('sha256').update(JSON.stringify(seeds)).digest('hex').slice(0, 16);
  expect([SEEDS.advanced.length, SEEDS.classic.length]).toEqual([2000, 1000]);
  expect(digestOf(SEEDS)).toBe('1987bf70901ddb7f');
});
