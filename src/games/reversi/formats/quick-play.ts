// The rules make a new position for each move, which is too slow for a file of a million moves. This changes one board.
import type { QuickPlay, WrittenMove } from '../../transcript.ts';
import { PASS, rules } from '../rules.ts';
import type { ReversiSetup } from '../setup.ts';

const [EMPTY, WALL] = [2, 3];
/** Any square board lies in the corner of this one, with a wall all round it. */
const SIDE = 12;
const STEPS = Int8Array.of(1, -1, SIDE, -SIDE, SIDE + 1, -SIDE - 1, SIDE - 1, 1 - SIDE);

const cellAt = (column: number, row: number): number => (row + 1) * SIDE + column + 1;

const [LETTER_A, DIGIT_1] = ['a'.charCodeAt(0), '1'.charCodeAt(0)];

/** What names no cell is a wall. Looking a name up in a map would cost as much as playing the move. */
function cellNamed(move: string): number {
  const column = move.charCodeAt(0) - LETTER_A;
  const row = move.charCodeAt(1) - DIGIT_1;
  if (!(column >= 0 && column < 10)) return 0;
  if (move.length === 2) return row >= 0 && row < 9 ? cellAt(column, row) : 0;
  return move.slice(1) === '10' ? cellAt(column, 9) : 0;
}

/** Nearly all files start from the usual board, so it is worked out once for each size. */
const usualStarts: Uint8Array[] = [];
const workingBoard = new Uint8Array(SIDE * SIDE);

function startOf(setup: ReversiSetup, size: number): Uint8Array {
  const cells = new Uint8Array(SIDE * SIDE).fill(WALL);
  for (const [index, owner] of rules.start(setup).cells.entries()) {
    cells[cellAt(index % size, Math.floor(index / size))] = owner ?? EMPTY;
  }
  return cells;
}

/** Whether `seat` may place on `cell`. If it may and the move `isPlayed`, it does. */
function outflanks(cells: Uint8Array, cell: number, seat: number, isPlayed: boolean): boolean {
  if (cells[cell] !== EMPTY) return false;
  let isLegal = false;
  for (let direction = 0; direction < STEPS.length; direction++) {
    const step = STEPS[direction];
    let end = cell + step;
    while (cells[end] === 1 - seat) end += step;
    if (end === cell + step || cells[end] !== seat) continue;
    if (!isPlayed) return true;
    isLegal = true;
    while (end !== cell) cells[(end -= step)] = seat;
  }
  return isLegal;
}

function canPlace(cells: Uint8Array, seat: number): boolean {
  for (let cell = SIDE; cell < cells.length - SIDE; cell++) {
    if (cells[cell] === EMPTY && outflanks(cells, cell, seat, false)) return true;
  }
  return false;
}

export function playQuickly(setup: ReversiSetup, written: readonly WrittenMove[]): QuickPlay | null {
  if (setup.shape === 'hex' || setup.passing === 'free') return null;
  const { size, board, headStart } = setup;
  const cells = workingBoard;
  cells.set(board || headStart ? startOf(setup, size) : (usualStarts[size] ??= startOf(setup, size)));

  const moves: string[] = [];
  let turn: number = setup.turn ?? 0;
  for (const { move, seat } of written) {
    const cell = cellNamed(move);
    if (!outflanks(cells, cell, turn, true)) {
      if (canPlace(cells, turn)) return null;
      if (move === PASS && !canPlace(cells, 1 - turn)) continue;
      if (move !== PASS) {
        moves.push(PASS);
        turn = 1 - turn;
        if (!outflanks(cells, cell, turn, true)) return null;
      }
    }
    if (seat !== undefined && seat !== turn) return null;
    moves.push(move);
    turn = 1 - turn;
  }
  if (canPlace(cells, 0) || canPlace(cells, 1)) return { moves, lead: null };
  let lead = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] < EMPTY) lead += 1 - 2 * cells[cell];
  return { moves, lead };
}
