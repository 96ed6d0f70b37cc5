import { Random } from '../../base/random.ts';
import { type Deal, deal, type DealPlan } from './deal.ts';
import { COLOURS } from './pieces.ts';

/** The same deal with its colours swapped at random. Only the order in which a remove breaks ties can tell. */
export function recoloured({ board, powerUps }: Deal, random: Random): Deal {
  const swaps = random.shuffled(COLOURS);
  return { board: board.map((row) => Array.from(row, (digit) => swaps[Number(digit) - 1]).join('')), powerUps };
}

/** One of the deals that `fairSeeds` stand for, in colours of its own. */
export function fairDeal(plan: DealPlan, fairSeeds: readonly number[], seed: number): Deal {
  const random = new Random(seed);
  return recoloured(deal(plan, random.pick(fairSeeds)), random);
}
