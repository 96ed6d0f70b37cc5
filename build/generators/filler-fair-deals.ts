// Finds the seeds of Filler's fair deals: npm run script -- build/generators/filler-fair-deals.ts
import { writeFileSync } from 'node:fs';
import { type Deal, deal } from '../../src/games/filler/deal.ts';
import { estimateMoves } from '../../src/games/filler/engine/estimates.ts';
import { solve } from '../../src/games/filler/engine/master.ts';
import { Tables } from '../../src/games/filler/engine/tables.ts';
import { recoloured } from '../../src/games/filler/fair-deal.ts';
import { rules } from '../../src/games/filler/rules.ts';
import { type Preset, PRESETS } from '../../src/games/filler/setup.ts';
import type { FillerState } from '../../src/games/filler/state.ts';
import { range } from '../../src/base/arrays.ts';
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import { Deadline } from '../../src/games/search/deadline.ts';

const OUTPUT = new URL('../../src/games/filler/fair-seeds.generated.json', import.meta.url);
const CLASSIC_DEALS = 60;
const ADVANCED_DEALS = 100;

/** The depth of a search, and how many points from even it may find a deal. A glance spares most deals the rest. */
const GLANCE = { depth: 8, points: 2.5 };
const RATING = { depth: 13, points: 1.5 };
/** A remove breaks ties by colour number, so an Advanced deal has to be even in several colourings. */
const COLOURINGS = 4;

const deadline = new Deadline(Infinity);
const tables = new Tables();
const startOf = (dealt: Deal): FillerState => rules.start({ seed: 0, ...dealt });

function looksEven(dealt: Deal, { depth, points }: typeof GLANCE, random: Random): boolean {
  const [best] = estimateMoves(startOf(dealt), { random, deadline }, tables.emptied(), depth);
  return Math.abs(best.score) <= points;
}

const isDraw = (dealt: Deal): boolean => unwrap(solve(startOf(dealt), deadline, tables)).score === 0;

const isNearEven = (dealt: Deal, random: Random): boolean =>
  range(COLOURINGS).every(() => looksEven(recoloured(dealt, random), RATING, random));

function findSeeds(preset: Preset, count: number, isFair: (dealt: Deal, random: Random) => boolean): number[] {
  const seeds: number[] = [];
  for (let seed = 0; seeds.length < count; seed++) {
    const [dealt, random] = [deal(PRESETS[preset], seed), new Random(seed)];
    if (!looksEven(dealt, GLANCE, random) || !isFair(dealt, random)) continue;
    seeds.push(seed);
    console.log(`${preset}: ${seeds.length} of ${count}, at seed ${seed}`);
  }
  return seeds;
}

const classic = findSeeds('classic', CLASSIC_DEALS, isDraw);
const advanced = findSeeds('advanced', ADVANCED_DEALS, isNearEven);
writeFileSync(OUTPUT, `${JSON.stringify({ advanced, classic })}\n`);
