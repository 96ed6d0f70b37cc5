import { describe, expect, it } from 'vitest';
import { STOCKED_GAME_IDS } from '../../../../build/generators/puzzles/recipes.ts';
import { DAY_MS } from '../../../../src/base/days.ts';
import { Random } from '../../../../src/base/random.ts';
import { judge } from '../../../../src/features/coach/review.ts';
import { createEngines } from '../../../../src/games/engines.ts';
import { loadPuzzles } from '../../../../src/games/puzzles.ts';
import { Deadline } from '../../../../src/games/search/deadline.ts';
import { jobs } from '../../../../src/main/workers/jobs.ts';
import { say } from '../../../words.ts';
import { startMain, user } from '../harness.ts';

const engines = createEngines();

const MINUTE_MS = 60_000;

async function withAda() {
  const wall = { ms: Date.parse('2031-03-01') };
  const main = startMain({
    wallClock: () => wall.ms,
    engineWorker: { run: async (name, input) => jobs[name](input, {}) },
  });
  await main.signUp('Ada');
  return { ...main, wall };
}

const answer = (main, { id }, move) => main.call('answerPuzzle', { id, move });

describe('stock puzzles', () => {
  const EASY = { gameId: 'connect4', deck: 'easy' };
  const progressOf = async (main) => (await main.call('getPuzzleProgress', { gameId: 'connect4' })).easy;

  it.each(STOCKED_GAME_IDS)('of %s come without their answer, and are explained once solved', async (gameId) => {
    const main = await withAda();
    const [{ id, values }] = await loadPuzzles(gameId);
    const puzzle = await main.call('nextPuzzle', { gameId, deck: 'easy' });
    expect(puzzle).toEqual({
      id,
      name: expect.objectContaining({ code: expect.any(String) }),
      position: expect.any(Object),
      goal: 'win',
      origin: null,
    });
    const { solution } = await answer(main, puzzle, values[0].move);
    expect(solution).toMatchObject({ result: 'solved', isProven: true, dueAt: main.wall.ms + DAY_MS });
    expect(solution.reason.code).toMatch(/^reason-(?!proven)/);
    expect(solution.answers.map(({ solves }) => solves)).toEqual(values.map((_, index) => index === 0));
    expect(solution.line.at(-1).position.state.winner).toBe(puzzle.position.state.turn);
  });

  it('count only the first answer, and bring a miss back in ten minutes', async () => {
    const main = await withAda();
    const [first, second, third] = await loadPuzzles('connect4');
    await main.call('nextPuzzle', EASY);
    const value = first.values[1];
    const { miss } = await answer(main, first, value.move);
    expect(miss).toMatchObject({ move: value.move, value, solves: false });
    expect(say(miss.summary)).toBe('Loses in 2');
    expect((await answer(main, first, first.values[0].move)).solution.result).toBe('solved-late');
    expect((await main.call('nextPuzzle', EASY)).id).toBe(second.id);
    await answer(main, second, second.values[0].move);
    expect(await progressOf(main)).toMatchObject({ total: 40, solved: 1 });

    main.wall.ms += 9 * MINUTE_MS;
    expect((await main.call('nextPuzzle', EASY)).id).toBe(third.id);
    main.wall.ms += MINUTE_MS;
    expect((await main.call('nextPuzzle', EASY)).id).toBe(first.id);
    await answer(main, first, first.values[0].move);
    expect((await progressOf(main)).solved).toBe(2);
  });

  it('count giving up as a miss, and an illegal move as nothing', async () => {
    const main = await withAda();
    const [first, second] = await loadPuzzles('connect4');
    await main.call('nextPuzzle', EASY);
    expect((await answer(main, first, null)).solution).toMatchObject({ result: 'shown' });
    await answer(main, first, first.values[0].move);
    await main.call('nextPuzzle', EASY);
    await expect(answer(main, second, '9')).rejects.toThrow('column');
    expect((await answer(main, second, second.values[0].move)).solution.result).toBe('solved');
    expect((await progressOf(main)).solved).toBe(1);
  });

  it('go round again once all are solved', async () => {
    const main = await withAda();
    const easy = (await loadPuzzles('connect4')).filter(({ grade }) => grade === 'easy');
    for (const { id, values } of [...easy, easy[0], easy[1]]) {
      main.wall.ms += MINUTE_MS;
      expect((await main.call('nextPuzzle', EASY)).id).toBe(id);
      await answer(main, { id }, values[0].move);
    }
    expect((await progressOf(main)).solved).toBe(40);
  });

  it('take no answer to a puzzle that was not set, or was set for somebody else', async () => {
    const main = await withAda();
    const puzzle = await main.call('nextPuzzle', EASY);
    await expect(answer(main, { id: 'other' }, null)).rejects.toThrow('That puzzle is not open.');
    await main.signUp('Ben');
    await expect(answer(main, puzzle, null)).rejects.toThrow('That puzzle is not open.');
  });
});

describe('own mistakes', () => {
  const MISTAKES = { gameId: 'reversi', deck: 'mistakes' };

  /** Ada and Ben reach a stock puzzle, where the one to move goes wrong and the game is resigned and reviewed. */
  async function withBlunder() {
    const main = await withAda();
    await main.signUp('Ben');
    const { choices, moves, values } = (await loadPuzzles('reversi'))[1];
    await main.call('startMatch', { gameId: 'reversi', choices, players: [user(1), user(2)], moves });
    const { turn } = main.session.match;
    main.playMoves([values[1].move]);
    await main.resign();
    const { record, played } = main.session.match;
    const thinking = { random: new Random(1), deadline: new Deadline(Infinity) };
    const { state } = played.steps.at(-2);
    const valuation = { values: engines.reversi.analyse(state, thinking) };
    const review = [...moves.map(() => null), judge(main.session.match.game, state, values[1].move, valuation)];
    const saved = { savedId: main.session.savedId, record };
    main.store.saveReview(saved, review);
    await main.call('logIn', { userId: turn + 1, password: '' });
    return { main, values, saved, review, otherId: 2 - turn };
  }

  it('come back to the user who made them, and to nobody else', async () => {
    const { main, values, otherId } = await withBlunder();
    expect(await main.call('nextPuzzle', MISTAKES)).toMatchObject({
      goal: 'win',
      origin: { played: { move: values[1].move } },
    });
    await main.call('logIn', { userId: otherId, password: '' });
    expect(await main.call('nextPuzzle', MISTAKES)).toBeNull();
  });

  it('of an outdated review are judged again, and go if they were none', async () => {
    const { main, values, review } = await withBlunder();
    const outdate = (judged) =>
      main.database.prepare('UPDATE reviews SET edition = 1, moves = ?').run(JSON.stringify(review.with(-1, judged)));
    const upsideDown = values.map((value, index) => ({ ...value, move: values.at(-1 - index).move }));

    outdate({ ...review.at(-1), values: upsideDown });
    const puzzle = await main.call('nextPuzzle', MISTAKES);
    expect((await answer(main, puzzle, values[0].move)).solution.result).toBe('solved');

    main.wall.ms += DAY_MS;
    outdate({ ...review.at(-1), move: values[0].move, values: upsideDown });
    expect(await main.call('nextPuzzle', MISTAKES)).toBeNull();
    expect((await main.call('getPuzzleProgress', { gameId: 'reversi' })).mistakes.total).toBe(0);
  });

  it('are one puzzle however often they are made, and start afresh each time', async () => {
    const { main, values, saved, review } = await withBlunder();
    await answer(main, await main.call('nextPuzzle', MISTAKES), values[0].move);
    const savedId = main.store.games.addInPlace(1, saved.record);
    main.store.saveReview({ ...saved, savedId }, review);
    const { mistakes } = await main.call('getPuzzleProgress', { gameId: 'reversi' });
    expect(mistakes).toMatchObject({ total: 1, solved: 0, due: 1 });
  });

  it('come back sooner if missed, and later after each solve', async () => {
    const { main, values, saved, review } = await withBlunder();
    const [right, wrong] = values.map(({ move }) => move);
    for (const [move, restMs] of [
      [right, DAY_MS],
      [right, 3 * DAY_MS],
      [wrong, 10 * MINUTE_MS],
      [right, DAY_MS],
    ]) {
      await answer(main, await main.call('nextPuzzle', MISTAKES), move);
      // Reviewing the game again changes nothing.
      main.store.saveReview(saved, review);
      main.wall.ms += restMs - 1;
      expect(await main.call('nextPuzzle', MISTAKES)).toBeNull();
      main.wall.ms += 1;
    }
    const { mistakes } = await main.call('getPuzzleProgress', { gameId: 'reversi' });
    expect(mistakes).toEqual({ total: 1, solved: 1, due: 1, firstDueAt: main.wall.ms });
  });
});
