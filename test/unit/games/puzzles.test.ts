import { describe, expect, it } from 'vitest';
import { lengthOf, recipeOf, STOCKED_GAME_IDS } from '../../../build/generators/puzzles/recipes.ts';
import { createEngines } from '../../../src/games/engines.ts';
import { visibleState } from '../../../src/games/play.ts';
import { GRADES, loadPuzzles } from '../../../src/games/puzzles.ts';
import { Random } from '../../../src/base/random.ts';
import { games } from '../../../src/games/registry.ts';
import { unwrap } from '../../../src/base/result.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import { played } from '../helpers.ts';
import { isExact } from '../../../src/games/move-value.ts';

const engines = createEngines();

const SAMPLE_PER_GRADE = 4;

describe.each(STOCKED_GAME_IDS)('the puzzles of %s', async (gameId) => {
  const game = games[gameId];
  const puzzles = await loadPuzzles(gameId);
  const graded = (grade) => puzzles.filter((puzzle) => puzzle.grade === grade);

  it('are 120 different ones, as many in each grade and on each board', () => {
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(120);
    const { boards } = recipeOf(gameId);
    for (const grade of GRADES) {
      const byBoard = Map.groupBy(graded(grade), ({ choices: { seed, ...board } }) => JSON.stringify(board));
      expect([...byBoard.values()].map(({ length }) => length)).toEqual(boards.map(() => 40 / boards.length));
    }
  });

  it('each value every legal move, and have one that wins, with a line to the end that fits the grade', () => {
    for (const { grade, choices, moves, values } of puzzles) {
      const { state } = played(game, choices, moves);
      const [{ line }] = values;
      expect(values.map(({ move }) => move).sort()).toEqual(game.rules.legalMoves(state).sort());
      expect(values.filter(({ chances }) => chances === 1)).toEqual([values[0]]);
      expect(values.every(isExact)).toBe(true);
      expect(line[0]).toBe(values[0].move);
      expect(played(game, choices, [...moves, ...line]).state.winner).toBe(state.turn);
      const [least, most] = recipeOf(gameId).lengths[grade];
      expect(lengthOf(line)).toSatisfy((length) => least <= length && length <= most);
    }
  });

  it.each(GRADES)('have the results that the solver finds, in a sample of the %s ones', (grade) => {
    for (const { choices, moves, values } of new Random(1).shuffled(graded(grade)).slice(0, SAMPLE_PER_GRADE)) {
      const mover = played(game, choices, moves).state.turn;
      const chancesAfter = ({ move }) => {
        const state = visibleState(game, played(game, choices, [...moves, move]).state);
        if (state.turn === null) return state.winner === 'draw' ? 0.5 : Number(state.winner === mover);
        const { score } = unwrap(engines[gameId].solve(state, new Deadline(Infinity)));
        return (1 + Math.sign(state.turn === mover ? score : -score)) / 2;
      };
      expect(values.map(chancesAfter)).toEqual(values.map(({ chances }) => chances));
    }
  });
});
