import { digitOf, nextOf, type SetupCode } from '../code.ts';
import { range } from '../../base/arrays.ts';
import { geometryOf } from './geometry.ts';
import { outlineOf, type ReversiSetup } from './setup.ts';

const SHAPES = ['hex', 'square'] as const;
const EXTENTS = { hex: range(9).map((index) => index + 1), square: [6, 8, 10] };
const PASSING = ['free', 'forced'] as const;
/** Only a board that is written out has a turn. */
const TURNS = [undefined, 0, 1] as const;
const CELLS = ['_', 'X', 'O'];

export const code: SetupCode<ReversiSetup> = {
  tag: 1,

  write(setup) {
    const { shape, extent } = outlineOf(setup);
    return [
      digitOf(shape, SHAPES),
      digitOf(extent, EXTENTS[shape]),
      digitOf(setup.passing, PASSING),
      digitOf(setup.turn, TURNS),
      ...Array.from(setup.board?.join('') ?? '', (cell) => digitOf(cell, CELLS)),
    ];
  },

  read(next) {
    const shape = nextOf(next, SHAPES);
    const [extent, passing, turn] = [nextOf(next, EXTENTS[shape]), nextOf(next, PASSING), nextOf(next, TURNS)];
    const choices = { shape, [shape === 'hex' ? 'radius' : 'size']: extent, passing };
    if (turn === undefined) return choices;
    const board = geometryOf({ shape, extent }).rows.map((row) => row.map(() => nextOf(next, CELLS)).join(''));
    return { ...choices, board, turn };
  },
};
