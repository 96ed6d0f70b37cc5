// Openings after which neither side is ahead. build/generators/even-starts.ts finds them.
import { Random } from '../base/random.ts';
import generated from './even-starts.generated.json' with { type: 'json' };
import type { Choices } from './game.ts';
import { headStartOf } from './head-start.ts';
import { type GameId, games } from './registry.ts';

/** By game and variant, as "reversi/hex". Each opening is its moves, with spaces between. */
const LISTS: Readonly<Record<string, readonly string[] | undefined>> = generated;

/** The moves that `seed` draws for a checked set-up, or null on a board that has no list. */
export function evenStartOf(gameId: GameId, setup: Choices, seed: number): string[] | null {
  const list = LISTS[`${gameId}/${games[gameId].ranking.variantOf(setup)}`];
  return list && !headStartOf(setup) ? new Random(seed).pick(list).split(' ') : null;
}
