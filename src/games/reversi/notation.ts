import type { Notation } from '../game.ts';
import { discSymbol, type Pair } from '../seats.ts';
import { counted } from '../words.ts';
import { geometryOf, type Outline } from './geometry.ts';
import { PASS, PASSES_THAT_END, type ReversiEffects, type ReversiState } from './rules.ts';
import type { ReversiSetup } from './setup.ts';

export const SIDE_NAMES: Pair<string> = ['Black', 'White'];

const CUBE = /^\(?\s*([+-]?\d+)\s*[,\s]\s*([+-]?\d+)(?:\s*[,\s]\s*([+-]?\d+))?\s*\)?$/;

/** A cell as people read it: "(1, -2, 1)" or "f5". */
export function coordinatesOf(outline: Outline, cell: number): string {
  const { places, names } = geometryOf(outline);
  const { q, r } = places[cell];
  return outline.shape === 'hex' ? `(${q}, ${r}, ${-q - r})` : names[cell];
}

/** Puts letters and numbers around a square board, and gives each row of a hex board its r and its range of q. */
function withCoordinates(outline: Outline, lines: readonly string[]): string[] {
  const { rows, places, names } = geometryOf(outline);
  const padded = (number: number): string => String(number).padStart(2);
  if (outline.shape === 'square') {
    const letters = rows[0].map((cell) => names[cell][0]).join(' ');
    return [`   ${letters}`, ...lines.map((line, row) => `${padded(row + 1)} ${line}`)];
  }
  return lines.map((line, row) => {
    const { q, r } = places[rows[row][0]];
    return `r ${padded(r)}   ${line.padEnd(4 * outline.extent + 1)}   q ${padded(q)} to ${q + rows[row].length - 1}`;
  });
}

export const notation: Notation<ReversiSetup, ReversiState, ReversiEffects> = {
  nameOf: (setup) => (setup.shape === 'hex' ? 'Hex Reversi' : 'Square Reversi'),

  diagram(state) {
    const { rows, places } = geometryOf(state);
    const symbols = rows.map((row) => row.map((cell) => discSymbol(state.cells[cell])));
    const indent = (row: number): string => ' '.repeat(state.shape === 'hex' ? Math.abs(places[rows[row][0]].r) : 0);
    return {
      board: symbols.map((row) => row.join('')),
      text: symbols.map((row, index) => indent(index) + row.join(' ')).join('\n'),
    };
  },

  chart: (state) => withCoordinates(state, notation.diagram(state).text.split('\n')).join('\n'),

  moveHelp: ({ shape }) => `Type a cell ${shape === 'hex' ? 'as q,r (such as 1,-2)' : '(such as f5)'}, or pass.`,

  tidyMove(typed) {
    const move = typed.trim().toLowerCase().replaceAll('−', '-');
    if (move === 's') return PASS;
    const cube = CUBE.exec(move);
    if (!cube) return move;
    const [q, r] = [Number(cube[1]), Number(cube[2])];
    return cube[3] === undefined || q + r + Number(cube[3]) === 0 ? `${q},${r}` : move;
  },

  label: ({ state, effects }) => (effects.placed === null ? 'Pass' : coordinatesOf(state, effects.placed)),

  narrate({ seat, state, effects: { placed, flipped, wasForcedPass } }, names) {
    if (wasForcedPass) return [`${names[seat]} had nowhere to place, and passed.`];
    if (placed === null) return [`${names[seat]} passed.`];
    return [`${names[seat]} placed on ${coordinatesOf(state, placed)} and flipped ${counted(flipped.length, 'disc')}.`];
  },

  earlyEnd({ passesInARow, turn, cells }) {
    const left = PASSES_THAT_END - passesInARow;
    if (left <= 0) return `${PASSES_THAT_END} passes in a row end the game.`;
    if (turn === null) return cells.includes(null) ? 'Neither side can place a disc, which ends the game.' : null;
    return left <= 2 ? `The game ends after ${left === 1 ? '1 more pass' : `${left} more passes`}.` : null;
  },
};
