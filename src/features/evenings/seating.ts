// Who moves first.
import type { Pair } from '../../games/seats.ts';
import { between, type Pairing } from './evening.ts';

const swapped = ([first, second]: Pair<number>): Pair<number> => [second, first];

/** How many more times an entrant moves first than second. */
const surplusIn = (seatings: readonly Pair<number>[], entrant: number): number =>
  seatings.reduce((sum, [first, second]) => sum + Number(first === entrant) - Number(second === entrant), 0);

/** Two who have met swap seats. Otherwise whoever has moved first less does so now. */
export function seatInTurn(games: readonly Pairing[], pair: Pair<number>): Pair<number> {
  const last = between(games, pair).at(-1);
  if (last) return swapped(last.entrants);
  const seatings = games.map(({ entrants }) => entrants);
  return surplusIn(seatings, pair[0]) <= surplusIn(seatings, pair[1]) ? pair : swapped(pair);
}

/** A chain of games to come, each one's second mover first in the next, whose swapping would even out its two ends. */
function unevenChain(past: readonly Pair<number>[], planned: readonly Pair<number>[]): Pair<number>[] | null {
  const all = [...past, ...planned];
  const surpluses = new Map([...new Set(planned.flat())].map((entrant) => [entrant, surplusIn(all, entrant)]));
  for (const [start, surplus] of surpluses) {
    const chains = new Map<number, Pair<number>[]>([[start, []]]);
    for (const [end, chain] of chains) {
      if (surplus - (surpluses.get(end) ?? 0) > 2) return chain;
      for (const pair of planned) if (pair[0] === end && !chains.has(pair[1])) chains.set(pair[1], [...chain, pair]);
    }
  }
  return null;
}

/** Seats all of a league's games to come, as evenly as those already played allow. */
export function seatEvenly(games: readonly Pairing[], pairs: readonly Pair<number>[]): Pair<number>[] {
  const past = games.map(({ entrants }) => entrants);
  // This alone is even for any number of players, until one leaves.
  let planned = pairs.map((pair) => ((pair[0] + pair[1]) % 2 === 1 ? pair : swapped(pair)));
  for (;;) {
    const chain = unevenChain(past, planned);
    if (!chain) return planned;
    planned = planned.map((pair) => (chain.includes(pair) ? swapped(pair) : pair));
  }
}
