import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../../../src/base/days.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { Attempt } from '../../../../src/features/coach/attempt.ts';
import { annotatedGameOf } from '../../../../src/features/studies/annotated-game.ts';
import { realWorker } from '../coach/real-worker.ts';
import { clocks, computer, startMain, user } from '../harness.ts';

const gameId = 'connect4';

async function start() {
  const main = startMain({ coachWorker: realWorker });
  const ada = await main.signUp('Ada');
  const next = (deck) => main.call('nextPuzzle', { gameId, deck });
  const record = (deck, { id }, isSolved) => main.call('recordPuzzle', { gameId, deck, id, isSolved });
  const progress = () => main.call('getPuzzleProgress', { gameId });
  const tryMove = async ({ game, answers }, move) => (await main.call('tryMove', { game, move, answers })).answer;
  return { ...main, ada, next, record, progress, tryMove };
}

describe('a stock puzzle', () => {
  it('is played out against the best defence, to the four', async () => {
    const main = await start();
    let attempt = new Attempt(await main.next('forcing'));
    while (!attempt.isFinished) {
      const [best] = (await main.tryMove(attempt, null)).moves;
      for (const move of (await main.tryMove(attempt, best)).moves) attempt = unwrap(attempt.after(move));
    }
    expect(attempt.position.state.winner).toBe(attempt.seat);
    expect(attempt.movesMade).toBeGreaterThanOrEqual(3);
    expect(2 * attempt.movesMade - 1).toBe(attempt.exercise.lesson.better.length);
  });

  it('answers a wrong move with its punishment, and refuses an illegal one', async () => {
    const main = await start();
    const puzzle = await main.next('block');
    const { miss } = await main.tryMove(new Attempt(puzzle), puzzle.lesson.played[0]);
    expect(miss).toMatchObject({ played: puzzle.lesson.played, finding: { theme: 'block', shown: 2 } });
    await expect(main.tryMove(new Attempt(puzzle), '9')).rejects.toThrow('not a column');
  });

  it('comes back ten minutes after a miss, and counts once it is solved', async () => {
    const main = await start();
    const first = await main.next('block');
    await main.record('block', first, false);
    expect((await main.next('block')).id).not.toBe(first.id);
    clocks.wall += 10 * 60_000;
    expect((await main.next('block')).id).toBe(first.id);
    await main.record('block', first, true);
    expect((await main.progress()).stock.filter(({ solved }) => solved > 0)).toMatchObject([
      { theme: 'block', solved: 1 },
    ]);
    await expect(main.record('centre', first, true)).rejects.toThrow('not open');
  });
});

describe('an own mistake', () => {
  /** Ada is given a position to block in, and does not. */
  async function withMistake() {
    const main = await start();
    const { game, lesson } = await main.next('block');
    const players =
      game.moves.length % 2 === 0 ? [user(main.ada), computer('hard')] : [computer('hard'), user(main.ada)];
    await main.call('startMatch', { gameId, choices: {}, players, moves: game.moves });
    main.playMoves(lesson.played);
    expect([await main.call('reviewNext'), await main.call('reviewNext')]).toEqual([true, false]);
    return { main, game };
  }

  it('is set all the same when its review has gone', async () => {
    const { main } = await withMistake();
    const puzzle = await main.next('mistakes');
    main.store.cache.clear();
    expect(await main.next('mistakes')).toEqual(puzzle);
    expect(await main.call('getMistakesDue')).toEqual([{ gameId, count: 1 }]);
  });

  it('is something to work on, and so is one in a game from outside that the user calls their own', async () => {
    const { main, game } = await withMistake();
    const themes = async () => (await main.call('getFocus', { gameId })).themes;
    expect(await themes()).toEqual([{ theme: 'block', games: 1 }]);
    const outside = annotatedGameOf({ ...game, moves: main.session.match.played.steps.map(({ move }) => move) });
    for (const [ownSeat, games] of [
      [undefined, 1],
      [game.moves.length % 2, 2],
    ]) {
      await main.call('saveStudy', {
        studyId: 7,
        savedId: null,
        game: { ...outside, startPly: game.moves.length, ownSeat },
      });
      expect(await themes()).toEqual([{ theme: 'block', games }]);
    }
  });

  it('is not looked for while a game runs', async () => {
    const { main } = await withMistake();
    main.store.cache.clear();
    await main.call('playAgain');
    expect(await main.call('reviewNext')).toBe(false);
  });

  it('comes back to the user who made it, later after each solve, and to nobody else', async () => {
    const { main, game } = await withMistake();
    const puzzle = await main.next('mistakes');
    expect(puzzle).toMatchObject({ game, lesson: { finding: { theme: 'block' } } });
    await main.record('mistakes', puzzle, true);
    expect(await main.next('mistakes')).toBeNull();
    expect((await main.progress()).mistakes).toEqual({ total: 1, solved: 1, due: 0, firstDueAt: clocks.wall + DAY_MS });
    await main.call('logOut');
    await main.signUp('Bo');
    expect((await main.progress()).mistakes.total).toBe(0);
  });
});

it('the course remembers each finished chapter once', async () => {
  const main = await start();
  for (const chapter of ['block', 'basics', 'block']) await main.call('finishChapter', { gameId, chapter });
  expect((await main.call('getCourse', { gameId })).finished).toEqual(['basics', 'block']);
  expect((await main.call('getCourse', { gameId: 'reversi' })).finished).toEqual([]);
});
