import { describe, expect, it } from 'vitest';
import { firstRating, ratingOfLevel } from '../../../../src/features/profile/rating.ts';
import { games } from '../../../../src/games/registry.ts';
import { computer, GUEST, startMain, user } from '../harness.ts';

const gameId = 'connect4';
const WIN = '1212121';
const LOSS = '12121272';
const START = firstRating(gameId).value;
const tally = (wins, draws, losses) => ({ wins, draws, losses });

async function play(main, moves, opponent = computer('easy')) {
  await main.call('startMatch', { gameId, choices: {}, players: [user(main.accounts.userId), opponent] });
  main.playMoves(moves, 100);
  return main.session.view;
}

const profileOf = (main) => main.call('getProfile', { gameId });
const boardRows = async (main) =>
  (await main.call('getLeaderboard', { gameId, variant: 'standard', opponent: 'easy' })).rows;

async function withAda() {
  const main = startMain();
  return { ...main, ada: await main.signUp('Ada') };
}

describe('a profile', () => {
  it('starts empty, beside Easy, and only for somebody logged in', async () => {
    await expect(profileOf(startMain())).rejects.toThrow('Log in first.');
    expect(await profileOf(await withAda())).toMatchObject({
      rating: ratingOfLevel(gameId, 'easy').value,
      peakRating: null,
      history: [],
      nextRung: 1,
      rungs: [],
      total: { all: tally(0, 0, 0) },
      rivals: [],
      bests: [],
    });
  });

  it('follows results by opponent, streaks, bests and the rating', async () => {
    const main = await withAda();
    const changes = [];
    for (const moves of [WIN, WIN, LOSS, WIN]) changes.push((await play(main, moves)).ratingChanges[0]);
    changes.push((await play(main, LOSS, computer('hard'))).ratingChanges[0]);
    const profile = await profileOf(main);

    expect(changes[0]).toEqual({ rating: START + 175, change: 175, number: 1 });
    expect(profile.history.map(({ rating }) => rating)).toEqual([START, ...changes.map(({ rating }) => rating)]);
    expect(profile.rungs).toMatchObject([
      { rung: games[gameId].ladder.levels.hard, ranked: tally(0, 0, 1) },
      { rung: games[gameId].ladder.levels.easy, ranked: tally(3, 0, 1) },
    ]);
    expect(profile).toMatchObject({
      rating: changes[4].rating,
      peakRating: changes[1].rating,
      streak: { current: 0, best: 2 },
      bests: [{ board: { gameId, opponent: 'easy' }, best: { moves: 7, ms: 400 }, rank: 1 }],
    });
    expect((await main.call('getProfile', { gameId: 'reversi' })).history).toEqual([]);
  });

  it('counts a draw', async () => {
    const main = await withAda();
    await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(main.ada), computer('easy')] });
    main.playMoves('257771314744647214154617633623313656555222');
    const { total, history } = await profileOf(main);
    expect([total.ranked, history.length]).toEqual([tally(0, 1, 0), 2]);
  });

  it('counts a resignation and a game abandoned after the third move, off the leaderboard', async () => {
    const main = await withAda();
    await play(main, '121233');
    await main.resign();
    expect(main.session.view.ratingChanges).toEqual([{ rating: START - 175, change: -175, number: 1 }, null]);
    await play(main, '1212');
    await play(main, '12121');
    expect((await profileOf(main)).total.all).toEqual(tally(0, 0, 1));
    await play(main, '');
    const { total, rating } = await profileOf(main);
    expect(total.ranked).toEqual(tally(0, 0, 2));
    expect(rating).toBeLessThan(START - 175);
    expect(await boardRows(main)).toEqual([]);
  });

  it('tallies unranked games apart, and does not rate them', async () => {
    const main = await withAda();
    expect((await play(main, WIN, GUEST)).ratingChanges).toEqual([null, null]);
    await play(main, LOSS);
    await main.call('undo');
    main.playMoves('1');
    expect(await profileOf(main)).toMatchObject({
      rating: START - 175,
      total: { ranked: tally(0, 0, 1), all: tally(2, 0, 1) },
    });
  });

  it('rates two users against each other, and keeps their tally from both sides', async () => {
    const main = await withAda();
    await main.signUp('Ben');
    const [ben, ada] = (await play(main, WIN, user(main.ada))).ratingChanges;
    expect([ben.change, ada.change]).toEqual([162, -162]);
    await play(main, '121233', user(main.ada));
    await main.resign();
    await play(main, WIN, user(main.ada));
    expect((await profileOf(main)).rivals).toMatchObject([{ name: 'Ada', ranked: tally(2, 0, 1) }]);
    await main.call('logIn', { userId: main.ada, password: '' });
    expect((await profileOf(main)).rivals).toMatchObject([{ name: 'Ben', ranked: tally(1, 0, 2) }]);
  });

  it('forgets a deleted rival, and keeps the games against them', async () => {
    const main = await withAda();
    await main.signUp('Ben');
    await play(main, LOSS, user(main.ada));
    const { rating } = await profileOf(main);
    main.store.users.setDeleted(main.ada, true);
    expect((await profileOf(main)).rivals).toEqual([]);
    main.store.erase(main.ada);
    expect(await profileOf(main)).toMatchObject({ rating, rivals: [], total: { ranked: tally(0, 0, 1) } });
  });

  it('thins a long history evenly, and keeps both its ends', async () => {
    const main = await withAda();
    await play(main, WIN);
    const { record } = main.session.match;
    main.store.atomically(() => Array.from({ length: 299 }, () => main.store.games.add(main.ada, record)));
    const numbers = (await profileOf(main)).history.map(({ number }) => number);
    expect([numbers.length, ...numbers.slice(0, 3), numbers.at(-1)]).toEqual([121, 0, 1, 4, 300]);
  });
});

it('gives no leaderboard row and no rating for a result that cannot be stored', async () => {
  const main = await withAda();
  await play(main, WIN.slice(0, -1));
  main.database.pragma('query_only = ON');
  expect(() => main.playMoves('1')).toThrow('readonly');
  expect(main.session.view.ending).toBeNull();
  expect(await main.call('listUnfinished')).toMatchObject([{ moveCount: 6 }]);
  expect(await boardRows(main)).toEqual([]);
  expect(await profileOf(main)).toMatchObject({ rating: START, total: { all: tally(0, 0, 0) } });

  main.database.pragma('query_only = OFF');
  main.playMoves('1');
  expect(await boardRows(main)).toHaveLength(1);
  expect(await profileOf(main)).toMatchObject({ rating: START + 175, total: { all: tally(1, 0, 0) } });
});
