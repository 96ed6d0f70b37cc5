import { message, type Message } from '../../base/message.ts';
import { unwrap } from '../../base/result.ts';
import { positionKey } from './position-key.ts';
import { type ReversiState, rules } from './rules.ts';

/** The common Othello openings. Each is known by its position, so also turned, mirrored or reached in another order. */
const OPENINGS = {
  diagonal: 'f5f6',
  perpendicular: 'f5d6',
  parallel: 'f5f4',
  tiger: 'f5d6c3d3c4',
  stephenson: 'f5d6c3d3c4f4f6',
  cat: 'f5d6c4d3c5',
  italian: 'f5d6c4d3e6',
  horse: 'f5d6c5f4d3',
  shaman: 'f5d6c5f4e3c6f3',
  inoue: 'f5d6c5f4e3c6e6',
  rose: 'f5d6c5f4e3c6d3f6e6d7',
  cow: 'f5f6e6f4e3',
  chimney: 'f5f6e6f4e3d6',
  buffalo: 'f5f6e6f4c3',
  heath: 'f5f6e6f4g5',
  snake: 'f5f6e6f4g6',
  'raccoon-dog': 'f5f6e6f4g4',
} as const;

type Opening = keyof typeof OPENINGS;

function keyAfter(moves: string): string {
  let state = rules.start({ shape: 'square', size: 8, passing: 'forced' });
  for (const move of moves.split(/(?=[a-h])/)) ({ state } = unwrap(rules.apply(state, state.turn ?? 0, move)));
  return positionKey(state);
}

let byKey: Map<string, Opening> | undefined;

export function openingOf(state: ReversiState): Message | null {
  byKey ??= new Map((Object.keys(OPENINGS) as Opening[]).map((opening) => [keyAfter(OPENINGS[opening]), opening]));
  const opening = byKey.get(positionKey(state));
  return opening ? message(`opening-${opening}`) : null;
}
