// Finds the seeds of Filler's fair deals: npm run script -- build/generators/filler-fair-deals.ts
// It saves each one as it is found, and goes on from the last. A complete list has been released, and must never change.
import { readFileSync, writeFileSync } from 'node:fs';
import { Random } from '../../src/base/random.ts';
import { deal } from '../../src/games/filler/deal.ts';
import { type Preset, PRESETS } from '../../src/games/filler/setup.ts';
import { inOtherColours, isDraw, looksEven, playsClose, punishesGreed, type Sieve } from './filler/sieves.ts';

const OUTPUT = new URL('../../src/games/filler/fair-seeds.generated.json', import.meta.url);
/** Past the seeds of the first list, and those that the benchmarks play. */
const FIRST_SEED = 100_000;

/** Where greed loses, a search overrates the first seat. Deals that it puts this far ahead prove even in play. */
const ADVANCED_EVEN = 1.1;

/** Each list's length, and what a deal must pass. The cheapest sieves come first, since most deals fail. */
const LISTS: Readonly<Record<Preset, { length: number; sieves: readonly Sieve[] }>> = {
  classic: { length: 1000, sieves: [looksEven(0, { 8: 3, 12: 1.5, 14: 0.8 }), isDraw] },
  advanced: {
    length: 2000,
    sieves: [
      looksEven(ADVANCED_EVEN, { 6: 7, 8: 5.5, 10: 4.5 }),
      punishesGreed,
      inOtherColours(looksEven(ADVANCED_EVEN, { 12: 4, 14: 3 })),
      playsClose,
      inOtherColours(looksEven(ADVANCED_EVEN, { 17: 2.5 })),
    ],
  },
};

const found = JSON.parse(readFileSync(OUTPUT, 'utf8')) as Record<Preset, number[]>;
for (const preset of ['classic', 'advanced'] as const) {
  const [seeds, { length, sieves }] = [found[preset], LISTS[preset]];
  for (let seed = Math.max(FIRST_SEED - 1, ...seeds) + 1; seeds.length < length; seed++) {
    const [dealt, random] = [deal(PRESETS[preset], seed), new Random(seed)];
    if (!sieves.every((passes) => passes(dealt, random))) continue;
    seeds.push(seed);
    writeFileSync(OUTPUT, `${JSON.stringify(found)}\n`);
    console.log(`${preset}: ${seeds.length} of ${length}, at seed ${seed}`);
  }
}
