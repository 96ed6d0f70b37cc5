import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/base/random.ts';
import { areAllExact } from '../../../src/features/coach/analysis.ts';
import { answersIn } from '../../../src/features/coach/lesson.ts';
import { createEngines } from '../../../src/games/engines.ts';
import { visibleState } from '../../../src/games/play.ts';
import { GAME_IDS, games } from '../../../src/games/registry.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import { syllabuses } from '../../../src/games/themes.ts';
import { puzzleOf, stockDecks } from '../../../src/main/puzzles/stock.ts';
import { played } from '../helpers.ts';

const engines = createEngines();

describe.each(GAME_IDS)('the puzzles of %s', async (gameId) => {
  const decks = await stockDecks(gameId);

  it('are all different, with twelve or more to each theme on each board', () => {
    const ids = decks.flatMap(({ example, puzzles }) => [example, ...puzzles]).map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect([...new Set(decks.map(({ theme }) => theme))]).toEqual(syllabuses[gameId].THEMES);
    for (const { puzzles } of decks) expect(puzzles.length).toBeGreaterThanOrEqual(12);
  });

  it('open each chapter with an example that says what the right move does', () => {
    for (const { example } of decks) expect(puzzleOf(gameId, example).lesson.finding.remedy).toBeDefined();
  });

  it('have the answers that the solver proves, in one of each deck that chance has no part in', () => {
    for (const { puzzles } of decks.filter(({ board }) => board !== 'advanced')) {
      const { game, lesson } = puzzleOf(gameId, new Random(1).pick(puzzles));
      const state = visibleState(games[gameId], played(games[gameId], game.setup, game.moves).state);
      const values = engines[gameId].analyse(state, {
        random: new Random(0),
        deadline: Deadline.afterNodes(6_000_000),
      });
      expect(areAllExact(values)).toBe(true);
      expect(answersIn(gameId, state, { values }).sort()).toEqual(lesson.answers.toSorted());
    }
  });
});
