import { describe, expect, it } from 'vitest';
import { range } from '../../../src/base/arrays.ts';
import { Random } from '../../../src/base/random.ts';
import { games } from '../../../src/games/registry.ts';
import { played, playOut } from '../helpers.ts';

const { connect4, filler, reversi } = games;
const keyOf = (game, choices, moves) => game.positionKey(played(game, choices, moves).state);

const mirrored = (rows) => rows.map((row) => row.split('').reverse().join(''));
const turned = (rows) =>
  range(rows[0].length).map((column) =>
    rows
      .map((row) => row[column])
      .reverse()
      .join(''),
  );

describe('the key of a Connect 4 position', () => {
  it('is the same in the mirror, and by another order of moves', () => {
    expect(keyOf(connect4, {}, '7656')).toBe(keyOf(connect4, {}, '1232'));
    expect(keyOf(connect4, {}, '3212')).toBe(keyOf(connect4, {}, '1232'));
  });

  it('tells apart the 25 positions after two moves', () => {
    const lines = range(49).map((index) => `${1 + (index % 7)}${1 + Math.floor(index / 7)}`);
    expect(new Set(lines.map((line) => keyOf(connect4, {}, line))).size).toBe(25);
  });
});

describe('the key of a Reversi position', () => {
  const midgame = (choices) => playOut(reversi, played(reversi, choices).start, new Random(3))[11].state;

  it.each([6, 8, 10])('is the same for the 8 images of a square board of size %i', (size) => {
    const state = midgame({ size });
    const turns = [reversi.notation.diagram(state).board];
    while (turns.length < 4) turns.push(turned(turns.at(-1)));
    const images = [...turns, ...turns.map(mirrored)];
    expect(new Set(images.map(String)).size).toBe(8);
    for (const board of images) expect(keyOf(reversi, { board, turn: state.turn })).toBe(reversi.positionKey(state));
  });

  it.each([3, 5])('is the same for the 12 images of a hex board of radius %i', (radius) => {
    const state = midgame({ radius });
    const rows = reversi.notation.diagram(state).board;
    const symbolAt = (q, r) => rows[r + radius][q + radius + Math.min(0, r)];
    const span = range(2 * radius + 1).map((index) => index - radius);
    // The symmetries of a hexagon put q, r and s in any order, and may negate them all.
    const images = ['01', '02', '10', '12', '20', '21'].flatMap(([first, second]) =>
      [1, -1].map((sign) =>
        span.map((r) =>
          span
            .filter((q) => Math.abs(q + r) <= radius)
            .map((q) => symbolAt(sign * [q, r, -q - r][first], sign * [q, r, -q - r][second]))
            .join(''),
        ),
      ),
    );
    expect(new Set(images.map(String)).size).toBe(12);
    for (const board of images) expect(keyOf(reversi, { board, turn: state.turn })).toBe(reversi.positionKey(state));
  });

  it('depends on the side to move, but not on which colour that side has', () => {
    const state = midgame({ size: 8 });
    const { board } = reversi.notation.diagram(state);
    const swapped = board.map((row) => row.replaceAll(/[XO]/g, (disc) => (disc === 'X' ? 'O' : 'X')));
    expect(keyOf(reversi, { board, turn: 1 - state.turn })).not.toBe(reversi.positionKey(state));
    expect(keyOf(reversi, { board: swapped, turn: 1 - state.turn })).toBe(reversi.positionKey(state));
  });

  it("tells apart Othello's three openings", () => {
    expect(new Set(['d6', 'f4', 'f6'].map((reply) => keyOf(reversi, { size: 8 }, ['f5', reply]))).size).toBe(3);
  });
});

describe('the key of a Filler position', () => {
  const { state } = playOut(filler, played(filler, { preset: 'classic', seed: 2 }).start, new Random(3))[5];
  const { board } = filler.notation.diagram(state);
  const entered = (rows, turn, powerUps = []) => keyOf(filler, { board: rows, powerUps, underway: { turn } });
  const [mover, other] = [state.turn, 1 - state.turn];

  it.each([
    ['entered by hand', board, mover],
    ['in other colours', board.map((row) => row.replaceAll(/\d/g, (colour) => (colour % 6) + 1)), mover],
    ['mirrored in the line between the homes', turned(mirrored(board)), mover],
    ['turned round, with the seats swapped', turned(turned(board)), other],
    ['mirrored in the other diagonal, with the seats swapped', mirrored(turned(board)), other],
  ])('is the same for the board %s', (_, rows, turn) => {
    expect(entered(rows, turn)).toBe(filler.positionKey(state));
  });

  it('leaves out the power-ups', () => {
    expect(entered(board, mover, [{ row: 0, column: 0, kind: 'plus' }])).toBe(filler.positionKey(state));
  });

  it('differs with the other side to move, and with the homes in the other corners', () => {
    expect(entered(board, other)).not.toBe(filler.positionKey(state));
    expect(entered(['314', '251'], 0)).not.toBe(entered(mirrored(['314', '251']), 0));
  });
});
