import { message, type Message } from '../../../base/message.ts';
import { isExact, type MoveValue, provenOutcome } from '../../move-value.ts';
import { unwrap } from '../../../base/result.ts';
import { opponentOf, type Seat } from '../../seats.ts';
import { geometryOf } from '../geometry.ts';
import { SIDE_NAMES } from '../notation.ts';
import { flipsFrom, type ReversiState, rules } from '../rules.ts';
import { summarise } from '../summarise.ts';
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
function reasonToPlace(state: ReversiState, seat: Seat, cell: number, after: ReversiState): Message {
  const other = opponentOf(seat);
  const side = SIDE_NAMES[other];
  const replies = placementsOf(after, other);
  const threats = placementsOf(state, other);
  const hasCorner = (cells: number[]): boolean => cells.some((each) => isCorner(state, each));

  if (isCorner(state, cell)) return message('reason-takes-corner');
  if (replies.length === 0) return message('reason-leaves-no-moves', { side });
  if (hasCorner(replies) && !hasCorner(threats)) return message('reason-opens-corner', { side });
  if (hasCorner(threats) && !hasCorner(replies)) return message('reason-guards-corner', { side });
  if (canNeverFlip(state, cell)) return message('reason-stable-disc');
  if (hasCorner(placementsOf(after, seat)) && !hasCorner(placementsOf(state, seat)))
    return message('reason-threatens-corner');
  if (replies.length <= FEW_MOVES) return message('reason-leaves-few-moves', { side, count: replies.length });
  if (replies.length < threats.length)
    return message('reason-cuts-moves', { side, before: threats.length, after: replies.length });
  return message('reason-flips', { side, flips: flipsFrom(state, cell, seat).length, replies: replies.length });
}

export function explain(state: ReversiState, value: MoveValue): Message {
  const seat = state.turn ?? 0;
  if (isExact(value)) return summarise(value);
  if (provenOutcome(value) === 'win') return message('reason-proven-win');
  const { state: after, effects } = unwrap(rules.apply(state, seat, value.move));
  if (effects.placed !== null) return reasonToPlace(state, seat, effects.placed, after);
  return effects.wasForcedPass
    ? message('reason-forced-pass')
    : message('reason-passes', { side: SIDE_NAMES[opponentOf(seat)] });
}
