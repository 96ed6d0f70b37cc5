import { expect, test } from 'vitest';
import { range } from '../../../../../src/base/arrays.ts';
import { filler } from '../../../../../src/games/filler/index.ts';
import { FLOOD_MS, FUSE_MS, scriptOf } from '../../../../../src/renderer/boards/filler/script.ts';
import { randomSteps } from '../random-steps.ts';

const moves = range(8).flatMap((seed) => [...randomSteps(filler, { seed }, seed)]);

test('the points that fly add up to the change in each score', () => {
  for (const { before, step } of moves) {
    const scores = [...before.scores];
    for (const { seat, points } of scriptOf(step).gains) scores[seat] += points;
    expect(scores).toEqual(step.state.scores);
  }
});

test('a bomb is lit after the flood, and costs its points after it has gone off', () => {
  const scripts = moves.filter(({ step }) => step.effects.bombed.length > 0).map(({ step }) => scriptOf(step));
  expect(scripts.length).toBeGreaterThan(0);
  for (const { moments, gains } of scripts) {
    const { atMs } = moments.find(({ kind }) => kind === 'bomb');
    expect(atMs).toBeGreaterThanOrEqual(FLOOD_MS);
    expect(gains.find(({ points }) => points < 0).atMs).toBeGreaterThan(atMs + FUSE_MS);
  }
});
