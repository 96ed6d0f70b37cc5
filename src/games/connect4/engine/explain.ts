import { message, type Message } from '../../../base/message.ts';
import { isExact, type MoveValue, provenOutcome } from '../../move-value.ts';
import { COLUMN_NAMES, type Connect4State, landingCell } from '../rules.ts';
import { summarise } from '../summarise.ts';
import { LINES } from './lines.ts';
import { Position } from './position.ts';

function makesTwoThreats(position: Position, column: number): boolean {
  const next = position.after(column);
  return next.wins().length === 0 && next.blocks().length > 1;
}

function allowsTwoThreats(position: Position, column: number): boolean {
  const next = position.after(column);
  return next.columns().some((reply) => makesTwoThreats(next, reply));
}

/** What happens within a move or two, if anything does. */
function tacticalReason(position: Position, column: number): Message | null {
  if (position.wins().includes(column)) return message('reason-makes-four');
  const next = position.after(column);
  if (position.blocks().includes(column)) return message('reason-blocks-four', { column: COLUMN_NAMES[column] });
  if (next.wins().length > 0) return message('reason-allows-four', { column: COLUMN_NAMES[next.wins()[0]] });
  if (makesTwoThreats(position, column)) return message('reason-makes-two-threats');
  return allowsTwoThreats(position, column) ? message('reason-allows-two-threats') : null;
}

function provenReason(state: Connect4State, value: MoveValue): Message | null {
  const outcome = provenOutcome(value);
  if (outcome === null) return null;
  return isExact(value) && outcome !== 'draw' ? summarise(value, state) : message(`reason-proven-${outcome}`);
}

function positionalReason(state: Connect4State, position: Position, column: number): Message {
  const threat = position.after(column).blocks().at(0);
  if (threat !== undefined) return message('reason-threatens-four', { column: COLUMN_NAMES[threat] });
  if (position.safeColumns().some((other) => allowsTwoThreats(position, other)))
    return message('reason-prevents-two-threats');
  const cell = landingCell(state, column);
  const open = LINES.filter(
    (cells) =>
      cells.some((other) => other === cell) &&
      cells.every((other) => (state.cells[other] ?? state.turn) === state.turn),
  );
  return open.length > 0 ? message('reason-open-lines', { count: open.length }) : message('reason-waiting-move');
}

export function explain(state: Connect4State, value: MoveValue): Message {
  const position = Position.of(state);
  const column = COLUMN_NAMES.indexOf(value.move);
  return tacticalReason(position, column) ?? provenReason(state, value) ?? positionalReason(state, position, column);
}
