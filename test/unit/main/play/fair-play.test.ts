import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../../../src/base/days.ts';
import { computer, GUEST, startMain, takeOverClocks, user } from '../harness.ts';

const start = (main, players, rest = {}) =>
  main.call('startMatch', { gameId: 'connect4', choices: {}, players, ...rest });
const results = (main) =>
  main.database.prepare('SELECT user_id, outcome FROM results WHERE is_ranked ORDER BY 1').raw().all();
const logIn = (main, userId) => main.call('logIn', { userId, password: '' });

const ALONE = [user(1), computer('hard')];
const TOGETHER = [user(1), user(2)];
const ADA_LOST = [
  [1, 'losses'],
  [2, 'wins'],
];

/** Ada, user 1, is logged in. Ben is user 2. */
async function playing(players, moves, rest = {}) {
  const main = startMain({ clipboard: { write: async () => {} } });
  await main.signUp('Ada');
  await main.signUp('Ben');
  await logIn(main, 1);
  await start(main, players, rest);
  main.playMoves(moves);
  return main;
}

describe('help', () => {
  it.each([
    ['undo', undefined, 'undo'],
    ['analyseMatch', undefined, 'analysis'],
    ['copyMatch', { withMoves: true }, 'copied'],
  ])('by %s after the third move loses the ranked game, and play goes on', async (name, input, unranked) => {
    const main = await playing(ALONE, '717161');
    const { savedId, help } = main.session.view;
    await main.call(name, input);
    expect(help).toEqual({ taker: 0, undoCost: 'loss', adviceCost: 'loss' });
    expect(await main.call('getGame', { savedId })).toMatchObject({
      ending: { how: 'forfeited', winner: 1 },
      isRanked: true,
      game: { moves: [...'717161'] },
    });
    expect(main.session.view).toMatchObject({ unranked, ending: null, help: { adviceCost: 'nothing' } });
    await main.call('undo');
    expect(results(main)).toEqual([[1, 'losses']]);
  });

  it('costs whoever asks for analysis, whoever is to move and wherever the game is', async () => {
    const main = await playing(TOGETHER, '7171615');
    await logIn(main, 1);
    void main.call('analyse', { game: { gameId: 'connect4', setup: {}, moves: [...'7171615'] }, ms: 0, unranks: true });
    await expect.poll(() => results(main)).toEqual(ADA_LOST);
  });

  it('leaves the ranked game as it was if its copy cannot be saved', async () => {
    const main = await playing(ALONE, '717161');
    main.database.exec("CREATE TEMP TRIGGER full BEFORE INSERT ON ratings BEGIN SELECT raise(FAIL, 'full'); END");
    await expect(main.call('undo')).rejects.toThrow('Something went wrong');
    expect(await main.call('listUnfinished')).toMatchObject([{ moveCount: 6, isLostIfAbandoned: true }]);
  });

  it('is free in practice, and so is its rematch', async () => {
    const main = await playing(ALONE, '717161', { occasion: 'practice' });
    await main.call('undo');
    await main.resign();
    await main.call('playAgain');
    expect([main.session.view.unranked, results(main)]).toEqual(['practice', []]);
  });

  it('is not to be had by watching two computers play on from a ranked position', async () => {
    const main = await playing(ALONE, '7171');
    const watch = (moves) => start(main, [computer('master'), computer('master')], { moves: [...moves] });
    await expect(watch('1717')).rejects.toThrow('Your ranked game of Connect 4 stands at that position.');
    await watch('44');
  });
});

it('rates no resignation before both have made three moves', async () => {
  const main = await playing(TOGETHER, '71716');
  await main.resign();
  expect(main.session.view).toMatchObject({ unranked: 'early-resignation', ratingChanges: [null, null] });
});

it('hides the moves of a paused game', async () => {
  const main = await playing(ALONE, '44');
  await main.call('setPaused', { isPaused: true });
  expect(main.session.view.history).toEqual([]);
});

it('plays again from the position that was played on from', async () => {
  const main = await playing([user(1), GUEST], '12', { moves: [...'443'] });
  await main.resign();
  await main.call('playAgain');
  expect(main.session.match.record).toMatchObject({ startPly: 3, moves: [...'443'].map((move) => ({ move })) });
});

describe('a game between two users', () => {
  it('is offered to both, and lost by the one who starts another', async () => {
    const main = await playing(TOGETHER, '717161');
    await logIn(main, 2);
    expect(await main.call('listUnfinished')).toMatchObject([{ moveCount: 6, isLostIfAbandoned: true }]);
    await start(main, [user(2), computer('easy')]);
    expect(results(main)).toEqual([
      [1, 'wins'],
      [2, 'losses'],
    ]);
  });

  it('waits as it was for a deleted player, and is their loss once they are purged', async () => {
    const clocks = takeOverClocks();
    const main = await playing(TOGETHER, '717161');
    const { savedId } = main.session;
    await main.call('deleteMe', { password: '' });
    await logIn(main, 2);
    await start(main, [user(2), computer('easy')]);
    await main.call('undoDeletion', { userId: 1, password: '' });
    await main.call('resumeMatch', { savedId });
    expect(main.session.match.record).toMatchObject({ players: TOGETHER, unranked: null });

    await main.call('deleteMe', { password: '' });
    for (let day = 0; day <= 30; day++) {
      clocks.wall += DAY_MS;
      await logIn(main, 2);
    }
    main.quit();
    const later = startMain({ folder: main.folder });
    expect([results(later), later.faults]).toEqual([[[2, 'wins']], []]);
  });
});
