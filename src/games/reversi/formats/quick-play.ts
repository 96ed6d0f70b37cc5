// The rules make a new position for each move, which is too slow for a file of a million moves. This changes one board.
import type { QuickPlay, WrittenMove } from '../../transcript.ts';
import { geometryOf } from '../geometry.ts';
import { PASS, rules } from '../rules.ts';
import { outlineOf, type ReversiSetup } from '../setup.ts';

const EMPTY = 2;

/** Nearly all files start from the usual board, so it is worked out once for each size. */
const usualStarts: Uint8Array[] = [];

function startOf(setup: ReversiSetup): Uint8Array {
  const make = (): Uint8Array => Uint8Array.from(rules.start(setup).cells, (owner) => owner ?? EMPTY);
  return setup.shape === 'hex' || setup.board ? make() : (usualStarts[setup.size] ??= make()).slice();
}

export function playQuickly(setup: ReversiSetup, written: readonly WrittenMove[]): QuickPlay | null {
  if (setup.passing === 'free') return null;
  const { rays, cellNamed } = geometryOf(outlineOf(setup));
  const cells = startOf(setup);

  const outflanks = (cell: number, seat: number, flips: boolean): boolean => {
    if (cells[cell] !== EMPTY) return false;
    let isLegal = false;
    for (const ray of rays[cell]) {
      let run = 0;
      while (run < ray.length && cells[ray[run]] === 1 - seat) run++;
      if (run === 0 || run === ray.length || cells[ray[run]] !== seat) continue;
      if (!flips) return true;
      isLegal = true;
      while (run > 0) cells[ray[--run]] = seat;
    }
    if (isLegal) cells[cell] = seat;
    return isLegal;
  };
  const canPlace = (seat: number): boolean => cells.some((_, cell) => outflanks(cell, seat, false));

  const moves: string[] = [];
  let turn: number = setup.turn ?? 0;
  for (const { move, seat } of written) {
    const cell = cellNamed.get(move);
    if (cell === undefined || !outflanks(cell, turn, true)) {
      if (canPlace(turn)) return null;
      if (move === PASS && !canPlace(1 - turn)) continue;
      if (move !== PASS) {
        moves.push(PASS);
        turn = 1 - turn;
        if (cell === undefined || !outflanks(cell, turn, true)) return null;
      }
    }
    if (seat !== undefined && seat !== turn) return null;
    moves.push(move);
    turn = 1 - turn;
  }
  if (canPlace(0) || canPlace(1)) return { moves, lead: null };
  return { moves, lead: cells.reduce((lead, owner) => (owner === EMPTY ? lead : lead + 1 - 2 * owner), 0) };
}
