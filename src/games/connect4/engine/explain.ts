import { message, type Message } from '../../../base/message.ts';
import type { MoveValue } from '../../move-value.ts';
import { COLUMN_NAMES, COLUMNS, type Connect4State, landingCell, linesThrough, ROWS } from '../rules.ts';
import { LINES } from './lines.ts';
import { Position } from './position.ts';

/** Two threats that cannot both be stopped: side by side, or one on top of the other. */
function makesTwoThreats(position: Position, column: number): boolean {
  const next = position.after(column);
  return next.wins().length === 0 && next.blocks().length > 0 && next.safeColumns().length === 0;
}

function allowsTwoThreats(position: Position, column: number): boolean {
  const next = position.after(column);
  return next.columns().some((reply) => makesTwoThreats(next, reply));
}

/** What the move does within a turn or two, if anything. */
function tacticalReason(position: Position, column: number): Message | null {
  if (position.wins().includes(column)) return message('reason-makes-four');
  if (position.blocks().includes(column)) return message('reason-blocks-four', { column: COLUMN_NAMES[column] });
  const safe = position.safeColumns();
  if (safe.length === 0) return null;
  // Nothing speaks for such a move, and it is never the best.
  if (!safe.includes(column))
    return message('reason-allows-four', { column: COLUMN_NAMES[position.after(column).wins()[0]] });
  if (makesTwoThreats(position, column)) return message('reason-makes-two-threats');
  if (safe.length === 1 && position.columns().length > 1) return message('reason-only-safe-move');
  const threat = position.after(column).blocks().at(0);
  if (threat !== undefined) return message('reason-threatens-four', { column: COLUMN_NAMES[threat] });
  const isGuard = !allowsTwoThreats(position, column) && safe.some((other) => allowsTwoThreats(position, other));
  return isGuard ? message('reason-prevents-two-threats') : null;
}

/** What the move does to the lines of four through its cell. */
function positionalReason(state: Connect4State, column: number): Message {
  const { cells, turn } = state;
  const landing = landingCell(state, column);
  const crossing = LINES.filter((line) => line.some((cell) => cell === landing));
  const isEmpty = (cell: number): boolean => cells[cell] === null;
  const open = crossing.filter((line) => line.every((cell) => isEmpty(cell) || cells[cell] === turn));
  const cut = crossing.filter((line) => !line.every(isEmpty) && line.every((cell) => cells[cell] !== turn));

  const gaps = open.map((line) => line.filter((cell) => isEmpty(cell) && cell !== landing));
  const isNew = (cell: number): boolean => linesThrough(cells, cell, turn ?? 0).length === 0;
  const threat = gaps.find((gap) => gap.length === 1 && isNew(gap[0]))?.[0];
  if (threat !== undefined) {
    const row = ROWS - Math.floor(threat / COLUMNS);
    return message('reason-prepares-four', { column: COLUMN_NAMES[threat % COLUMNS], row });
  }
  if (cut.length > open.length) return message('reason-cuts-lines', { count: cut.length });
  return open.length > 0 ? message('reason-open-lines', { count: open.length }) : message('reason-waiting-move');
}

/** What speaks for a move. Its value is shown beside this, and so is not repeated. */
export function explain(state: Connect4State, { move }: MoveValue): Message {
  const column = COLUMN_NAMES.indexOf(move);
  return tacticalReason(Position.of(state), column) ?? positionalReason(state, column);
}
