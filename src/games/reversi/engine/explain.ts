// Every reason is a fact that speaks for its move. What speaks against it is left to the move's value.
import { message, type Message } from '../../../base/message.ts';
import { unwrap } from '../../../base/result.ts';
import { type MoveValue, provenOutcome } from '../../move-value.ts';
import { opponentOf, type Seat } from '../../seats.ts';
import { geometryOf } from '../geometry.ts';
import { SIDE_NAMES } from '../notation.ts';
import { flipsFrom, type ReversiState, rules } from '../rules.ts';
import { liveCells } from './layout.ts';
import { stableDiscs } from './stable-discs.ts';

const FEW_MOVES = 3;
/** A corner in the expected line counts as a move's aim if it falls within so many plies. */
const PLIES_TO_AIM = 5;

/** A placement, and the choice that it leaves each side. */
interface Placement {
  readonly cell: number;
  readonly flipped: readonly number[];
  readonly after: ReversiState;
  readonly replies: readonly number[];
}

/** A placement among those that `seat` could have made. */
interface Choice extends Placement {
  readonly state: ReversiState;
  readonly seat: Seat;
  /** The opponent's name, and where it could have placed before. */
  readonly side: Message;
  readonly threats: readonly number[];
  readonly others: readonly Placement[];
}

const placementsOf = (state: ReversiState, seat: Seat): number[] =>
  [...state.cells.keys()].filter((cell) => flipsFrom(state, cell, seat).length > 0);

function placementOn(state: ReversiState, seat: Seat, cell: number): Placement {
  const { state: after, effects } = unwrap(rules.apply(state, seat, geometryOf(state).names[cell]));
  return { cell, flipped: effects.flipped, after, replies: placementsOf(after, opponentOf(seat)) };
}

const neighboursOf = (state: ReversiState, cell: number): number[] =>
  geometryOf(state).rays[cell].flatMap((ray) => ray.slice(0, 1));

const hasCorner = (state: ReversiState, cells: readonly number[]): boolean =>
  cells.some((cell) => neighboursOf(state, cell).length === 3);

function decisiveReason({ state, seat, side, cell, after, replies, threats, others }: Choice): Message | null {
  if (hasCorner(state, [cell])) return message('reason-takes-corner');
  if (replies.length === 0 && after.turn !== null) return message('reason-leaves-no-moves', { side });
  if (!hasCorner(state, replies)) {
    if (hasCorner(state, threats)) return message('reason-guards-corner', { side });
    const isAlone = others.length > 0 && others.every((other) => hasCorner(state, other.replies));
    if (isAlone) return message('reason-alone-guards-corner', { side });
  }
  const stable = stableDiscs(after, seat);
  const count = stable.size - stableDiscs(state, seat).size;
  if (count === 1 && stable.has(cell)) return message('reason-stable-disc');
  return count > 0 ? message('reason-stable-discs', { count }) : null;
}

function cornerReason({ state, seat, after }: Choice, line: readonly string[]): Message | null {
  if (hasCorner(state, placementsOf(state, seat))) return null;
  if (hasCorner(state, placementsOf(after, seat))) return message('reason-threatens-corner');
  const { cellNamed } = geometryOf(state);
  const firstCorner = line.slice(0, PLIES_TO_AIM).findIndex((move) => {
    const cell = cellNamed.get(move);
    return cell !== undefined && hasCorner(state, [cell]);
  });
  return firstCorner > 0 && firstCorner % 2 === 0 ? message('reason-heads-for-corner') : null;
}

function mobilityReason({ state, seat, side, cell, flipped, after, replies, threats, others }: Choice): Message | null {
  const count = replies.length;
  const live = liveCells(state);
  const isEnclosed = (each: number): boolean =>
    neighboursOf(state, each).every((other) => after.cells[other] !== null || !live.includes(other));
  const rivalCounts = others.map((other) => other.replies.length);
  const [before, now] = [state, after].map((each) => placementsOf(each, seat).length);

  if (after.turn === null) return null;
  // With only a few cells left, few replies are no achievement.
  const isRoomy = live.filter((each) => after.cells[each] === null).length > count;
  if (isRoomy && count <= FEW_MOVES) return message('reason-leaves-few-moves', { side, count });
  if (isEnclosed(cell)) return message('reason-last-in-area');
  if (isRoomy && count < threats.length)
    return message('reason-cuts-moves', { side, before: threats.length, after: count });
  if (count <= Math.min(...rivalCounts) && count < Math.max(...rivalCounts))
    return message('reason-leaves-fewest-moves', { side });
  if (flipped.every(isEnclosed)) return message('reason-flips-inner');
  if (now > before) return message('reason-gains-moves', { side: SIDE_NAMES[seat], before, after: now });
  return threats.includes(cell) ? message('reason-takes-their-cell', { side }) : null;
}

function plainReason({ seat, after, flipped }: Choice, value: MoveValue): Message {
  const outcome = provenOutcome(value);
  if (outcome === 'win' || outcome === 'draw') return message(`reason-proven-${outcome}`);
  const count = placementsOf(after, seat).length;
  return count > 0 ? message('reason-keeps-moves', { count }) : message('reason-flips', { flips: flipped.length });
}

export function explain(state: ReversiState, value: MoveValue): Message {
  const seat = state.turn ?? 0;
  const side = SIDE_NAMES[opponentOf(seat)];
  const { state: after, effects } = unwrap(rules.apply(state, seat, value.move));
  const cell = effects.placed;
  if (after.winner === seat) return message('reason-ends-ahead');
  if (cell === null) return effects.wasForcedPass ? message('reason-forced-pass') : message('reason-passes', { side });

  const choice: Choice = {
    ...placementOn(state, seat, cell),
    state,
    seat,
    side,
    threats: placementsOf(state, opponentOf(seat)),
    others: placementsOf(state, seat).flatMap((other) => (other === cell ? [] : [placementOn(state, seat, other)])),
  };
  return (
    decisiveReason(choice) ?? cornerReason(choice, value.line) ?? mobilityReason(choice) ?? plainReason(choice, value)
  );
}
