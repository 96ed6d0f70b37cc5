import type { MoveValue } from '../../move-value.ts';
import { unwrap } from '../../../base/result.ts';
import { opponentOf, type Seat } from '../../seats.ts';
import { counted } from '../../words.ts';
import { geometryOf } from '../geometry.ts';
import { SIDE_NAMES } from '../notation.ts';
import { flipsFrom, type ReversiState, rules } from '../rules.ts';
import { liveCells } from './layout.ts';

const FEW_MOVES = 3;

const placementsOf = (state: ReversiState, seat: Seat): number[] =>
  [...state.cells.keys()].filter((cell) => flipsFrom(state, cell, seat).length > 0);

function isCorner(state: ReversiState, cell: number): boolean {
  return geometryOf(state).rays[cell].filter((ray) => ray.length > 0).length === 3;
}

/** A disc flips only between two neighbours in a line, so it is safe if in each line one of them never holds a disc. */
function canNeverFlip(state: ReversiState, cell: number): boolean {
  const { rays, places } = geometryOf(state);
  const live = liveCells(state);
  const neighbours = rays[cell].flatMap((ray) => ray.slice(0, 1)).filter((other) => live.includes(other));
  const isAcross = (a: number, b: number): boolean =>
    places[a].q + places[b].q === 2 * places[cell].q && places[a].r + places[b].r === 2 * places[cell].r;
  return !neighbours.some((a) => neighbours.some((b) => isAcross(a, b)));
}

/** What a placement achieves, the most telling fact first. */
function reasonToPlace(state: ReversiState, seat: Seat, cell: number, after: ReversiState): string {
  const other = opponentOf(seat);
  const name = SIDE_NAMES[other];
  const replies = placementsOf(after, other);
  const threats = placementsOf(state, other);
  const hasCorner = (cells: number[]): boolean => cells.some((each) => isCorner(state, each));

  if (isCorner(state, cell)) return 'Takes the corner';
  if (replies.length === 0) return `Leaves ${name} nowhere to place`;
  if (hasCorner(replies) && !hasCorner(threats)) return `Opens a corner to ${name}`;
  if (hasCorner(threats) && !hasCorner(replies)) return `Keeps ${name} out of the corner`;
  if (canNeverFlip(state, cell)) return 'Places a disc that can never be flipped';
  if (hasCorner(placementsOf(after, seat)) && !hasCorner(placementsOf(state, seat))) return 'Threatens a corner';
  if (replies.length <= FEW_MOVES) return `Leaves ${name} only ${counted(replies.length, 'move')}`;
  if (replies.length < threats.length) return `Cuts ${name}'s moves from ${threats.length} to ${replies.length}`;
  const flips = counted(flipsFrom(state, cell, seat).length, 'disc');
  return `Flips ${flips} and leaves ${name} ${replies.length} moves`;
}

export function explain(state: ReversiState, { move, proof, score, summary }: MoveValue): string {
  const seat = state.turn ?? 0;
  if (proof === 'score') return summary;
  if (proof === 'outcome' && score > 0) return 'Wins with best play';
  const { state: after, effects } = unwrap(rules.apply(state, seat, move));
  if (effects.placed !== null) return reasonToPlace(state, seat, effects.placed, after);
  return effects.wasForcedPass ? 'Has nowhere to place' : `Hands the move to ${SIDE_NAMES[opponentOf(seat)]}`;
}
