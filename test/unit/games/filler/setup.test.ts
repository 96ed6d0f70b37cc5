import { describe, expect, it } from 'vitest';
import { filler } from '../../../../src/games/filler/index.ts';
import { validate } from '../../../../src/base/validate.ts';
import { played } from '../../helpers.ts';
import { at, MIDGAME } from './boards.ts';
import { say } from '../../../words.ts';

const board = ['342', '154'];
const NOT_FAIR = 'A fair deal needs the Advanced or the Classic board.';
const BOARD_LIMIT = 'A board has 1 to 16 rows, each of 1 to 16 colours from 1 to 6.';

describe('a set-up', () => {
  it.each([
    [{ preset: 'huge' }, 'The preset must be "advanced" or "classic".'],
    [{ seed: -1 }, 'The seed must be a whole number from 0 to 4294967295.'],
    [{ columns: 4, rows: 5 }, 'The number of columns must be a whole number from 5 to 16.'],
    [{ columns: 5, rows: 17 }, 'The number of rows must be a whole number from 5 to 16.'],
    [{ columns: 5 }, 'A custom board needs both columns and rows.'],
    [{ preset: 'classic', board }, 'Give only one of: a preset; columns, rows and withPowerUps; a board.'],
    [{ powerUps: [] }, 'powerUps, dealtAs and underway can only be given with a board.'],
    [{ colour: 1 }, 'There is no field "colour".'],
    [{ board: [] }, BOARD_LIMIT],
    [{ board: ['172'] }, BOARD_LIMIT],
    [{ board: ['12'.repeat(9)] }, BOARD_LIMIT],
    [{ board: ['342', '15'] }, 'The rows of the board differ in length.'],
    [{ board: ['332', '154'] }, 'The cell at row 0, column 0 (from 0) has the colour of a cell it touches.'],
    [{ board: ['11'] }, 'The two blobs touch, so they must differ in colour.'],
    [{ board: ['1'] }, 'The two blobs touch, so they must differ in colour.'],
    [{ board, powerUps: [at(0, 3, 'plus')] }, 'The power-up at row 0, column 3 (from 0) is off the board.'],
    [{ board, powerUps: [at(-1, 0, 'plus')] }, 'The power-up at row -1, column 0 (from 0) is off the board.'],
    [{ board, powerUps: [at(1, 0, 'plus')] }, 'The power-up at row 1, column 0 (from 0) is on a home or its blob.'],
    [{ board, powerUps: [at(0, 0, 'plus'), at(0, 0, 'bomb')] }, 'There are two power-ups at row 0, column 0 (from 0).'],
    [{ fair: true, columns: 10, rows: 10 }, NOT_FAIR],
    [{ fair: true, board }, NOT_FAIR],
    [{ fair: 2, board }, NOT_FAIR],
    [{ fair: 3 }, '"fair" must be true, 2 or false.'],
  ])('refuses %j', (choices, error) => {
    expect(say(validate(filler.setupSchema, choices).error)).toBe(error);
  });

  it('takes a board of two cells, which ends with its first move', () => {
    expect(played(filler, { board: ['12'] }, ['3']).state).toMatchObject({ turn: null, winner: 'draw' });
  });

  it('reads whole blobs only from a board that is underway', () => {
    expect(played(filler, { board: MIDGAME, underway: { turn: 1 } }).state).toMatchObject({ scores: [3, 7], turn: 1 });
    expect(validate(filler.setupSchema, { board: MIDGAME }).ok).toBe(false);
  });
});
