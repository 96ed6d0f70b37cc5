import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { Random } from '../../../../src/base/random.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { readScreenshot } from '../../../../src/games/filler/screenshot/read.ts';
import { playMove } from '../../../../src/games/play.ts';
import { games } from '../../../../src/games/registry.ts';
import { setupOf } from '../../helpers.ts';

// prettier-ignore
const SHADES = [[228, 72, 88], [250, 224, 80], [170, 212, 100], [88, 164, 238], [104, 78, 158], [64, 64, 64]];
const LIGHT = [228, 228, 228];

/** Each side takes the most that it can, so that the blobs are large. */
function positionAfter(moves, seed) {
  const { filler } = games;
  let state = filler.rules.start(setupOf(filler, { preset: 'classic', seed }));
  for (let played = 0; played < moves; played++) {
    const steps = filler.rules.legalMoves(state).map((move) => playMove(filler, state, move).value);
    ({ state } = steps.sort((a, b) => b.effects.points - a.effects.points)[0]);
  }
  return state;
}

/** Draws the phone's screen: lit from above, the player's blob pulsing, a shadow, and the colours' buttons below. */
function screen(
  { colours, owners },
  {
    cell = 16,
    left = 30,
    top = 50,
    right = 30,
    bottom = 90,
    ground = LIGHT,
    tint = [1, 1, 1],
    noise = 0,
    cover = (_x, _y) => null,
  } = {},
) {
  const [width, height] = [left + 8 * cell + right, top + 7 * cell + bottom].map(Math.round);
  const shadeAt = (x, y) => {
    const [across, down] = [(x - left) / cell, (y - top) / cell];
    const covering = cover(across, down);
    if (covering) return covering;
    if (across < 0 || across >= 8 || down < 0) return ground;
    if (down >= 9 && down < 10.2 && across % 1.35 < 1.2) return SHADES[Math.floor(across / 1.35)];
    if (down >= 7) return ground.map((value) => value * Math.min(1, 0.68 + (down - 7) / 2));
    const at = 8 * Math.floor(down) + Math.floor(across);
    const light = (1.06 - down / 40) * (owners[at] === 0 ? 1.25 : 1);
    return SHADES[colours[at] - 1].map((value, channel) => value * light * tint[channel]);
  };
  const random = new Random(1);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    // Two samples blur the edges, as scaling does.
    const [first, second] = [shadeAt(x + 0.1, y + 0.1), shadeAt(x + 0.9, y + 0.9)];
    for (let channel = 0; channel < 3; channel++) {
      data[4 * at + channel] = (first[channel] + second[channel]) / 2 + noise * (random.fraction() - 0.5);
    }
  }
  return { width, height, data };
}

describe('a screenshot of the phone game', () => {
  it.each([
    ['whole', {}],
    ['small', { cell: 6.3, left: 9, top: 14, right: 9, bottom: 30 }],
    ['cropped to the board', { cell: 15, left: 0, top: 0, right: 0, bottom: 0 }],
    ['cropped into the board', { cell: 20, left: -2, top: -2, right: 6, bottom: 6 }],
    ['at the side of a wide screen', { cell: 11.5, left: 850, top: 4, bottom: 8 }],
    ['on a dark ground', { cell: 14, ground: [28, 28, 30] }],
    ['in warmer shades', { cell: 14, tint: [1.05, 0.96, 0.86] }],
    ['with noise', { cell: 14, noise: 24 }],
  ])('is read %s, at its start and under way', (name, layout) => {
    for (const moves of [0, 14]) {
      const position = positionAfter(moves, name.length);
      const { draft } = unwrap(readScreenshot(screen(position, layout)));
      expect([draft.colours, draft.turn]).toEqual([position.colours, moves === 0 ? null : 0]);
    }
  });

  it('has a cell in doubt only where something covers it', () => {
    const position = positionAfter(0, 1);
    const cover = (x, y) => (x > 2 && x < 3.5 && y > 1 && y < 2 ? [255, 255, 255] : null);
    expect(unwrap(readScreenshot(screen(position))).doubtfulCells).toEqual([]);
    const { draft, doubtfulCells } = unwrap(readScreenshot(screen(position, { cover })));
    expect([doubtfulCells, draft.colours]).toEqual([[10, 11], position.colours.with(10, 0)]);
  });

  it.each([
    ['nothing', () => LIGHT],
    ['one colour', () => SHADES[3]],
    ['stripes', (x) => SHADES[Math.abs(Math.floor(x)) % 6]],
    [
      'a finer grid',
      (x, y) =>
        x > 0 && x < 8 && y > 0 && y < 7 ? SHADES[(Math.floor(x * 1.25) + 2 * Math.floor(y * 1.43)) % 6] : LIGHT,
    ],
    ['half a board', (x) => (x > 5 ? LIGHT : null)],
    ['a blur of colours', (x, y) => range(3).map((channel) => 128 + 120 * Math.sin(x * (channel + 1) + y))],
  ])('is refused if it shows %s', (_, cover) => {
    expect(readScreenshot(screen(positionAfter(0, 1), { cell: 12, cover })).error.code).toBe('picture-has-no-board');
  });
});
