import { describe, expect, it } from 'vitest';
import { newRecord } from '../../../../src/features/play/new-record.ts';
import { computer, GUEST, startMain, user } from '../harness.ts';

const HARD = { gameId: 'connect4', variant: 'standard', opponent: 'hard' };
const WIN_IN_7 = '1212121';
const WIN_IN_9 = '771212121';

async function win(main, moves, msPerMove, opponent = computer('hard')) {
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(main.accounts.userId), opponent] });
  main.playMoves(moves, msPerMove);
  return main.session.view;
}

async function rowsOf(main, board = HARD) {
  const { rows } = await main.call('getLeaderboard', board);
  return rows.map(({ rank, name, moves, ms }) => [rank, name, moves, ms]);
}

describe('a leaderboard', () => {
  it('adds a first win, takes a better one, and ignores a worse', async () => {
    const main = startMain();
    await main.signUp('Ada');
    expect((await win(main, WIN_IN_9, 100)).ownBest).toMatchObject({ rank: 1, isNewBest: true });
    expect(await rowsOf(main)).toEqual([[1, 'Ada', 9, 500]]);
    await win(main, WIN_IN_7, 1000);
    expect(await rowsOf(main)).toEqual([[1, 'Ada', 7, 4000]]);
    await win(main, WIN_IN_7, 500);
    expect(await rowsOf(main)).toEqual([[1, 'Ada', 7, 2000]]);
    expect((await win(main, WIN_IN_7, 501)).ownBest).toMatchObject({ best: { ms: 2000 }, isNewBest: false });
    expect((await win(main, WIN_IN_9, 1)).ownBest.isNewBest).toBe(false);
    expect(await rowsOf(main)).toEqual([[1, 'Ada', 7, 2000]]);
  });

  it('keeps users who tie, the earlier first', async () => {
    const main = startMain();
    for (const [name, moves] of [
      ['Slow', WIN_IN_9],
      ['Zed', WIN_IN_7],
      ['Abe', WIN_IN_7],
    ]) {
      await main.signUp(name);
      await win(main, moves, 100);
    }
    expect(await rowsOf(main)).toEqual([
      [1, 'Zed', 7, 400],
      [1, 'Abe', 7, 400],
      [3, 'Slow', 9, 500],
    ]);
  });

  it('gives a user their own row', async () => {
    const main = startMain();
    for (const place of [1, 3, 2]) {
      await main.signUp(`Player ${place}`);
      await win(main, WIN_IN_7, place);
    }
    expect((await main.call('getLeaderboard', HARD)).ownRow).toMatchObject({ rank: 2, name: 'Player 2' });
  });

  it('appears once it has a row, and counts games between two users', async () => {
    const main = startMain();
    const bea = await main.signUp('Bea');
    await main.signUp('Ada');
    expect(await main.call('listLeaderboards', { gameId: 'connect4' })).toEqual([HARD]);
    await win(main, `7${WIN_IN_7}`, 100, user(bea));
    const between = { ...HARD, opponent: 'users' };
    expect(await main.call('listLeaderboards', { gameId: 'connect4' })).toEqual([HARD, between]);
    expect(await rowsOf(main, between)).toEqual([[1, 'Bea', 8, 400]]);
  });

  it('takes no loss, no resignation, no guest’s game and no game with an undo, even after a restart', async () => {
    let main = startMain();
    const bea = await main.signUp('Bea');
    const ada = await main.signUp('Ada');
    await win(main, `7${WIN_IN_7}`, 100);
    await win(main, WIN_IN_7, 100, GUEST);
    await win(main, '1', 100, user(bea));
    await main.resign();
    await win(main, '', 100);
    await main.resign();
    await main.call('undo');
    const { savedId } = main.session;
    main.quit();

    main = startMain({ folder: main.folder });
    await main.call('logIn', { userId: ada, password: '' });
    await main.call('resumeMatch', { savedId });
    main.playMoves(WIN_IN_7);
    expect(main.session.view).toMatchObject({ ending: { winner: 0 }, unranked: 'early-resignation' });
    expect(main.store.leaderboards.boardsWithRows('connect4')).toEqual([]);
  });
});

/** Stores a win over Hard with these figures, as its replay would have given them. */
function storeWinBy(main, { gameId, variant }, ms, margin) {
  const { userId } = main.accounts;
  const dealt = newRecord({ gameId, choices: {}, players: [user(userId), computer('hard')] }, 1, 1000);
  const savedId = main.store.games.add(userId, {
    ...dealt,
    spentMs: [ms, 0],
    ending: { how: 'played-out', winner: 0 },
  });
  const stored = main.store.facts.games.get(savedId);
  expect(stored.result.variant).toBe(variant);
  main.store.facts.games.put({ ...stored, result: { ...stored.result, scores: [margin, 0] } });
}

it('keeps Filler’s fastest win and its widest apart, and names the time to beat', async () => {
  const main = startMain();
  const players = [user(await main.signUp('Ada')), computer('hard')];
  const board = { gameId: 'filler', variant: 'advanced', opponent: 'hard' };
  storeWinBy(main, board, 9000, 20);
  storeWinBy(main, board, 7000, 2);
  expect((await main.call('getLeaderboard', board)).rows).toMatchObject([{ ms: 7000 }]);
  const widest = await main.call('getLeaderboard', { ...board, measure: 'margin' });
  expect(widest.rows).toMatchObject([{ margin: 20 }]);
  await main.call('startMatch', { gameId: 'filler', choices: {}, players });
  expect(main.session.view.toBeat).toMatchObject({ name: 'Ada', best: { ms: 7000 } });
});

it.each([
  [
    'filler',
    'advanced',
    [
      [9000, 1, 'kept'],
      [7000, 1, 'kept'],
      [7001, 50, 'ignored'],
    ],
  ],
  [
    'reversi',
    'hex',
    [
      [9000, 4, 'kept'],
      [20_000, 6, 'kept'],
      [100, 5, 'ignored'],
      [19_000, 6, 'kept'],
    ],
  ],
])('the leaderboard of %s ranks by its own measure', async (gameId, variant, wins) => {
  const main = startMain();
  const userId = await main.signUp('Ada');
  const board = { gameId, variant, opponent: 'hard' };
  for (const [ms, margin, fate] of wins) {
    storeWinBy(main, board, ms, margin);
    expect(main.store.leaderboards.rowOf(board, userId).ms === ms).toBe(fate === 'kept');
  }
});
