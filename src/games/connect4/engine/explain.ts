import type { MoveValue } from '../../move-value.ts';
import { counted } from '../../words.ts';
import { COLUMN_NAMES, type Connect4State, landingCell } from '../rules.ts';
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
function tacticalReason(position: Position, column: number): string | null {
  if (position.wins().includes(column)) return 'Makes four in a line';
  const next = position.after(column);
  if (position.blocks().includes(column)) return `Blocks a four in column ${COLUMN_NAMES[column]}`;
  if (next.wins().length > 0) return `Allows a four in column ${COLUMN_NAMES[next.wins()[0]]}`;
  if (makesTwoThreats(position, column)) return 'Makes two threats at once';
  return allowsTwoThreats(position, column) ? 'Allows two threats at once' : null;
}

function provenReason({ proof, score, summary }: MoveValue): string | null {
  if (proof === null) return null;
  return proof === 'score' && score !== 0 ? summary : `${summary} with best play`;
}

function positionalReason(state: Connect4State, position: Position, column: number): string {
  const threat = position.after(column).blocks().at(0);
  if (threat !== undefined) return `Threatens a four in column ${COLUMN_NAMES[threat]}`;
  if (position.safeColumns().some((other) => allowsTwoThreats(position, other)))
    return 'Guards against two threats at once';
  const cell = landingCell(state, column);
  const open = LINES.filter(
    (cells) =>
      cells.some((other) => other === cell) &&
      cells.every((other) => (state.cells[other] ?? state.turn) === state.turn),
  );
  return open.length > 0 ? `Takes a cell on ${counted(open.length, 'open line')}` : 'A waiting move';
}

export function explain(state: Connect4State, value: MoveValue): string {
  const position = Position.of(state);
  const column = COLUMN_NAMES.indexOf(value.move);
  return tacticalReason(position, column) ?? provenReason(value) ?? positionalReason(state, position, column);
}
