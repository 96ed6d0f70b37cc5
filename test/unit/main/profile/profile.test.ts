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
  await main.signUp('Ada');
  return main;
}

describe('a profile', () => {
  it('starts empty, beside Easy, and only for somebody logged in', async () => {
    await expect(profileOf(startMain())).rejects.toThrow('Log in first.');
    expect(await profileOf(await withAda())).toMatchObject({
      rating: ratingOfLevel(gameId, 'easy').value,
      peakRating: null,
      history: [],
      nearestRung: games[gameId].ladder.levels.easy,
      total: { all: tally(0, 0, 0) },
      rivals: [],
      bests: [],
    });
  });

  it('follows results by level, streaks, bests and the rating', async () => {
    const main = await withAda();
    const changes = [];
    for (const moves of [WIN, WIN, LOSS, WIN]) changes.push((await play(main, moves)).ratingChanges[0]);
    changes.push((await play(main, LOSS, computer('hard'))).ratingChanges[0]);
    const profile = await profileOf(main);

    expect(changes[0]).toEqual({ rating: START + 175, change: 175, number: 1 });
    expect(profile.history.map(({ rating }) => rating)).toEqual([START, ...changes.map(({ rating }) => rating)]);
    expect(profile.levels.map(({ ranked }) => ranked)).toEqual([
      tally(0, 0, 0),
      tally(3, 0, 1),
      tally(0, 0, 0),
      tally(0, 0, 1),
      tally(0, 0, 0),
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
    await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(1), computer('easy')] });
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
    const [ben, ada] = (await play(main, WIN, user(1))).ratingChanges;
    expect([ben.change, ada.change]).toEqual([162, -162]);
    await play(main, '121233', user(1));
    await main.resign();
    await play(main, WIN, user(1));
    expect((await profileOf(main)).rivals).toMatchObject([{ name: 'Ada', ranked: tally(2, 0, 1) }]);
    await main.call('logIn', { userId: 1, password: '' });
    expect((await profileOf(main)).rivals).toMatchObject([{ name: 'Ben', ranked: tally(1, 0, 2) }]);
  });

  it('forgets a deleted rival, and keeps the games against them', async () => {
    const main = await withAda();
    await main.signUp('Ben');
    await play(main, LOSS, user(1));
    const { rating } = await profileOf(main);
    main.store.deletedUsers.add(1);
    expect((await profileOf(main)).rivals).toEqual([]);
    main.database.exec('UPDATE users SET gone_ms = 1e10 WHERE id = 1');
    main.store.deletedUsers.purgeExpired();
    expect(await profileOf(main)).toMatchObject({ rating, rivals: [], total: { ranked: tally(0, 0, 1) } });
    expect(main.database.prepare('SELECT DISTINCT user_id FROM ratings').pluck().all()).toEqual([2]);
  });

  it('thins a long history evenly, and keeps both its ends', async () => {
    const main = await withAda();
    await play(main, WIN);
    const { record } = main.session.match;
    main.database.transaction(() => Array.from({ length: 299 }, () => main.store.games.addInPlace(1, record)))();
    const numbers = (await profileOf(main)).history.map(({ number }) => number);
    expect([numbers.length, ...numbers.slice(0, 3), numbers.at(-1)]).toEqual([121, 0, 1, 4, 300]);
  });
});

describe('a result, its leaderboard row and its rating change', () => {
  it.each(['leaderboard_rows', 'results', 'ratings'])('are all dropped if %s cannot be written', async (session) => {
    const main = await withAda();
    await play(main, WIN.slice(0, -1));
    main.database.exec(`CREATE TRIGGER fault BEFORE INSERT ON ${session} BEGIN SELECT raise(FAIL, 'No room.'); END`);
    expect(() => main.playMoves('1')).toThrow('No room.');
    expect(await main.call('listUnfinished')).toMatchObject([{ moveCount: 6 }]);
    expect(await boardRows(main)).toEqual([]);
    expect(await profileOf(main)).toMatchObject({ rating: START, total: { all: tally(0, 0, 0) } });

    main.database.exec('DROP TRIGGER fault');
    main.playMoves('1');
    expect(await boardRows(main)).toHaveLength(1);
    expect(await profileOf(main)).toMatchObject({ rating: START + 175, total: { all: tally(1, 0, 0) } });
  });
});
