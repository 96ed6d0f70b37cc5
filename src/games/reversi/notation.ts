import { type Message, message } from '../../base/message.ts';
import type { Notation } from '../game.ts';
import { nameWithHeadStart } from '../head-start.ts';
import { type MoveValue, summariseMargin } from '../move-value.ts';
import { discSymbol, type Pair } from '../seats.ts';
import { geometryOf, type Outline } from './geometry.ts';
import { headStarts } from './head-starts.ts';
import { openingOf } from './openings.ts';
import { PASS, PASSES_THAT_END, type ReversiEffects, type ReversiState } from './rules.ts';
import type { ReversiSetup } from './setup.ts';

/** A move's value in a few characters: "Wins by 4", "Loses", "+2.5". */
export const summarise = (value: MoveValue): Message =>
  summariseMargin(value) ??
  message(`value-discs-${value.estimate < 0 ? 'behind' : 'ahead'}`, { discs: Math.abs(value.estimate) });

export const SIDE_NAMES: Pair<Message> = [message('reversi-side-black'), message('reversi-side-white')];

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
  nameOf: (setup) => nameWithHeadStart(message(`reversi-name-${setup.shape}`), setup, headStarts),

  diagram(state) {
    const { rows, places } = geometryOf(state);
    const symbols = rows.map((row) => row.map((cell) => discSymbol(state.cells[cell])));
    const indent = (row: number): string => ' '.repeat(state.shape === 'hex' ? Math.abs(places[rows[row][0]].r) : 0);
    return {
      board: symbols.map((row) => row.join('')),
      text: symbols.map((row, index) => indent(index) + row.join(' ')).join('\n'),
    };
  },

  chart: (state) => withCoordinates(state, notation.diagram(state).text.split('\n')),

  emoji: { X: '⚫', O: '⚪', _: '🟢' },

  moveHelp: ({ shape }) => message(`reversi-move-help-${shape}`),

  tidyMove(typed) {
    const move = typed.trim().toLowerCase().replaceAll('−', '-');
    if (move === 's') return PASS;
    const cube = CUBE.exec(move);
    if (!cube) return move;
    const [q, r] = [Number(cube[1]), Number(cube[2])];
    return cube[3] === undefined || q + r + Number(cube[3]) === 0 ? `${q},${r}` : move;
  },

  label: ({ state, effects: { placed } }) =>
    placed === null
      ? message('reversi-pass-label')
      : message('reversi-move-label', { cell: coordinatesOf(state, placed) }),

  narrate({ seat, state, effects: { placed, flipped, wasForcedPass } }, names) {
    const name = names[seat];
    if (placed === null) return [message(wasForcedPass ? 'reversi-had-to-pass' : 'reversi-passed', { name })];
    return [message('reversi-placed', { name, cell: coordinatesOf(state, placed), count: flipped.length })];
  },

  summarise,

  openingOf,

  earlyEnd({ passesInARow, turn, cells }) {
    const left = PASSES_THAT_END - passesInARow;
    if (left <= 0) return message('reversi-ended-by-passes', { count: PASSES_THAT_END });
    if (turn === null) return cells.includes(null) ? message('reversi-ended-blocked') : null;
    return left <= 2 ? message('reversi-ending-by-passes', { count: left }) : null;
  },
};
