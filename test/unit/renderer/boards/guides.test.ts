import { describe, expect, test } from 'vitest';
import { GAME_IDS, games } from '../../../../src/games/registry.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { guides } from '../../../../src/renderer/boards/guides.ts';
import { DrillRun, playScene } from '../../../../src/renderer/learn/drill-run.ts';

describe.each(GAME_IDS)('the guide to %s', (gameId) => {
  const game = games[gameId];
  const { rules, lesson } = guides[gameId];

  test.each(rules)('$heading.code shows a legal position and legal moves', ({ scene, marks = {} }) => {
    const line = marks.suggestion ? [marks.suggestion, ...(marks.continuation ?? [])] : [];
    expect(() => playScene(game, scene, line)).not.toThrow();
  });

  test.each(lesson)('$heading.code is solved by each of its lines, with the learner moving last', (exercise) => {
    for (const line of exercise.lines) {
      let attempt = new DrillRun(game, exercise);
      for (const move of line) {
        expect(attempt.isSolved).toBe(false);
        attempt = unwrap(attempt.after(move));
      }
      expect(attempt.isSolved).toBe(true);
      expect(attempt.played.steps.at(-1).seat).toBe(0);
    }
  });
});
