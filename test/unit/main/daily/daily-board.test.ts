import { describe, expect, it } from 'vitest';
import { formatCode } from '../../../../src/features/sharing/codes.ts';
import { dailyRecord } from '../../../../src/features/daily/daily.ts';
import { createEngines } from '../../../../src/games/engines.ts';
import { visibleState } from '../../../../src/games/play.ts';
import { Random } from '../../../../src/base/random.ts';
import { Deadline } from '../../../../src/games/search/deadline.ts';
import { say } from '../../../words.ts';
import { exportFrom, importInto } from '../family.ts';
import { computer, startMain, user } from '../harness.ts';

const engines = createEngines();

const DAILY = { gameId: 'filler' };
const WINNING = ['hard', 'beginner'];
const LOSING = ['beginner', 'hard'];

/** `calendar.day` is the day of March 2031. */
function startOn(day, overrides = {}) {
  const calendar = { day };
  return { ...startMain({ wallClock: () => new Date(2031, 2, calendar.day, 12).getTime(), ...overrides }), calendar };
}

async function withAda() {
  const main = startOn(1);
  return { ...main, ada: await main.signUp('Ada') };
}

/** Plays both seats as `levels` would, for `most` moves or to the end. Gives the user's margin. */
function playOn(main, levels, most = Infinity) {
  const { match } = main.session;
  const thinking = { random: new Random(1), deadline: new Deadline(Infinity) };
  for (let count = 0; count < most && match.turn !== null; count++) {
    const state = visibleState(match.game, match.played.state);
    main.playMoves([engines.filler.chooseMove(state, levels[match.turn], thinking)], 100);
  }
  return match.played.state.scores[0] - match.played.state.scores[1];
}

async function playDaily(main, levels, most?) {
  await main.call('playDaily', DAILY);
  return playOn(main, levels, most);
}

const statusOf = (main) => main.call('getDaily', DAILY);
const standingsOf = (main, day?) => main.call('getDailyStandings', { ...DAILY, day });
const rowsOf = async (main, day?) =>
  (await standingsOf(main, day)).leaderboard?.rows.map(({ rank, name, margin }) => [rank, name, margin]) ?? 'hidden';

describe('the daily board', () => {
  it('is ranked and rated against Hard, and lists losses under wins', async () => {
    const main = await withAda();
    const lost = await playDaily(main, LOSING);
    expect(main.session.view).toMatchObject({ name: { code: 'daily-game' }, daily: { day: '2031-03-01', rank: null } });
    expect((await main.call('getProfile', DAILY)).rungs).toMatchObject([{ rung: 11, ranked: { losses: 1 } }]);
    await main.signUp('Ben');
    const won = await playDaily(main, WINNING);
    expect([Math.sign(won), Math.sign(lost), main.session.view.daily.rank]).toEqual([1, -1, 1]);
    expect(await rowsOf(main)).toEqual([
      [1, 'Ben', won],
      [2, 'Ada', lost],
    ]);
    expect(await statusOf(main)).toMatchObject({ ownTry: 'ranked', ownRow: { rank: 1 }, rowCount: 2 });
  });

  it("hides others' results and games until the user's own try is over, or the day is", async () => {
    const main = await withAda();
    await playDaily(main, LOSING);
    const { savedId, match } = main.session;
    const adasGame = () => main.call('getDailyGame', { ...DAILY, day: '2031-03-01', userId: main.ada });
    await main.signUp('Ben');
    expect(await standingsOf(main)).toMatchObject({ leaderboard: null, rowCount: 1 });
    await expect(adasGame()).rejects.toThrow('hidden until you have played');
    await expect(main.call('getGame', { savedId })).rejects.toThrow('not one of your finished games');
    await playDaily(main, WINNING, 2);
    expect(await rowsOf(main)).toBe('hidden');
    main.calendar.day = 2;
    expect(await rowsOf(main, '2031-03-01')).toBe('hidden');
    await expect(adasGame()).rejects.toThrow('hidden until you have played');
    await main.resign();
    expect((await adasGame()).moves).toEqual(match.record.moves.map(({ move }) => move));
    expect(await rowsOf(main, '2031-03-01')).toHaveLength(1);
    await main.signUp('Cy');
    expect(await rowsOf(main, '2031-03-01')).toHaveLength(1);
    main.calendar.day = 0;
    expect(await rowsOf(main, '2031-03-01')).toBe('hidden');
  });

  it('resumes the one try after quitting, even before its first move', async () => {
    const first = await withAda();
    await first.call('playDaily', DAILY);
    const { savedId } = first.session;
    first.quit();
    const main = startOn(1, { folder: first.folder });
    expect((await statusOf(main)).ownTry).toBe('running');
    await main.call('playDaily', DAILY);
    expect(main.session.view).toMatchObject({ savedId, unranked: null });
  });

  it('gives no row and no second ranked try after resigning', async () => {
    const main = await withAda();
    await playDaily(main, WINNING, 4);
    await main.resign();
    await playDaily(main, WINNING);
    expect(main.session.view.unranked).toBe('daily-repeat');
    expect(await statusOf(main)).toMatchObject({ ownTry: 'given-up', rowCount: 0, streak: { current: 0 } });
  });

  it('keeps the first result through Play again and through undoing the end', async () => {
    const main = await withAda();
    const lost = await playDaily(main, LOSING);
    const { setup } = main.session.match.record;
    await main.call('undo');
    playOn(main, WINNING);
    await main.call('playAgain');
    expect(main.session.match.record).toMatchObject({ setup, unranked: 'daily-repeat' });
    playOn(main, WINNING);
    expect(main.session.view.daily.rank).toBeNull();
    expect(await rowsOf(main)).toEqual([[1, 'Ada', lost]]);
  });

  it.each([
    [0, 0],
    [10, 1],
  ])('stays spent when the next day takes its place after %i moves', async (moves, losses) => {
    const main = await withAda();
    await playDaily(main, WINNING, moves);
    main.calendar.day = 2;
    await playDaily(main, WINNING);
    expect((await main.call('getProfile', DAILY)).total.ranked.losses).toBe(losses);
    main.calendar.day = 1;
    expect(await statusOf(main)).toMatchObject({ ownTry: 'given-up', rowCount: 0 });
    await main.call('playDaily', DAILY);
    expect(main.session.view.unranked).toBe('daily-repeat');
  });

  it('neither displaces an ordinary game nor is displaced by one', async () => {
    const main = await withAda();
    const startOrdinary = () =>
      main.call('startMatch', { ...DAILY, choices: {}, players: [user(main.ada), computer('easy')] });
    const unfinished = async () =>
      (await main.call('listUnfinished')).map(({ name, moveCount }) => `${say(name)} ${moveCount}`).sort();
    await startOrdinary();
    playOn(main, WINNING, 8);
    await playDaily(main, WINNING);
    await main.call('playAgain');
    playOn(main, WINNING, 2);
    expect(await unfinished()).toEqual(['Advanced Filler 8', 'Daily Filler 2']);
    await startOrdinary();
    expect(await unfinished()).toEqual(['Advanced Filler 0', 'Daily Filler 2']);
  });

  it('cannot be rehearsed from its seed or its code', async () => {
    const { setup } = dailyRecord({ ...DAILY, day: '2031-03-01' }, 1, true);
    const game = { ...DAILY, setup, moves: [] };
    const main = startOn(1, { clipboard: { read: async () => formatCode(game) } });
    await main.signUp('Ada');
    await expect(main.call('pasteGame')).rejects.toThrow('That is the daily board.');
    await expect(main.call('dropGame', { text: formatCode(game) })).rejects.toThrow('That is the daily board.');
    await expect(main.call('analyse', { game, ms: 100 })).rejects.toThrow('That is the daily board.');
    const rehearse = () =>
      main.call('startMatch', {
        ...DAILY,
        choices: { seed: setup.seed, fair: 2 },
        players: [user(main.accounts.userId), computer('hard')],
      });
    await expect(rehearse()).rejects.toThrow('That is the daily board.');
    await playDaily(main, WINNING, 8);
    await expect(rehearse()).rejects.toThrow('Your ranked game of Daily Filler');
    playOn(main, WINNING);
    await rehearse();
    expect(main.session.view.unranked).toBe('chosen-position');
  });

  it("fixes the computer's lots on the daily board alone", async () => {
    const seeds = [];
    const engineWorker = { run: (_name, _input, { seed }) => new Promise(() => seeds.push(seed)) };
    const main = startOn(1, { engineWorker });
    for (const name of ['Ada', 'Ben']) {
      await main.signUp(name);
      await playDaily(main, WINNING, 1);
    }
    await main.call('startMatch', { ...DAILY, choices: {}, players: [computer('hard'), user(main.accounts.userId)] });
    expect(seeds.map((seed) => seed === seeds[0])).toEqual([true, true, false]);
  });

  it('keeps a streak, a row on the day that was dealt, and a way between the days', async () => {
    const main = await withAda();
    for (const day of [1, 2, 3, 5]) {
      main.calendar.day = day;
      await main.call('playDaily', DAILY);
      main.calendar.day++;
      playOn(main, LOSING);
    }
    const { streak, week } = await statusOf(main);
    expect(streak).toEqual({ current: 1, best: 3 });
    expect(week.map(({ isPlayed }) => Number(isPlayed)).join('')).toBe('0111010');
    expect(await standingsOf(main)).toMatchObject({ day: '2031-03-06', earlier: '2031-03-05', later: null });
    expect(await standingsOf(main, '2031-03-05')).toMatchObject({ earlier: '2031-03-03', later: '2031-03-06' });
    expect(await standingsOf(main, '2031-03-01')).toMatchObject({ earlier: null, later: '2031-03-02', rowCount: 1 });
  });

  it.each([
    ['before the try', 0],
    ['in the middle of it', 2],
  ])('is not given back by importing an export from %s', async (_, moves) => {
    const main = await withAda();
    if (moves > 0) await playDaily(main, LOSING, moves);
    const file = await exportFrom(main);
    await playDaily(main, LOSING);
    await importInto(main, file);
    await main.call('playDaily', DAILY);
    expect(main.session.view.unranked).toBe('daily-repeat');
  });

  it('feeds no all-time leaderboard', async () => {
    const main = await withAda();
    expect(await playDaily(main, WINNING)).toBeGreaterThan(0);
    expect(main.store.leaderboards.boardsWithRows('filler')).toEqual([]);
  });

  it('acts after midnight on the day that was shown, and spends no new try', async () => {
    const main = await withAda();
    const play = (day) => main.call('playDaily', { ...DAILY, day });
    await playDaily(main, WINNING, 2);
    const { savedId } = main.session;
    main.calendar.day = 2;
    expect(await statusOf(main)).toMatchObject({ ownTry: null, isYesterdayUnfinished: true });
    await play('2031-03-01');
    expect(main.session.savedId).toBe(savedId);
    playOn(main, LOSING);
    await play('2031-03-01');
    expect(main.session.view.unranked).toBe('daily-repeat');
    expect(await statusOf(main)).toMatchObject({ ownTry: null, isYesterdayUnfinished: false, streak: { current: 1 } });
    await expect(play('2031-03-03')).rejects.toThrow('There is a new daily board.');
  });

  it('is played like any other deal where it comes by chance', async () => {
    const { setup } = dailyRecord({ ...DAILY, day: '2031-03-01' }, 1, true);
    const main = startOn(1, { randomSeed: () => setup.seed });
    await main.call('startMatch', {
      ...DAILY,
      choices: {},
      players: [user(await main.signUp('Ada')), computer('hard')],
    });
    expect(main.session.match.record).toMatchObject({ setup, occasion: 'casual', unranked: null });
  });

  it('refuses a day that is none, and a game without a daily board', async () => {
    const main = await withAda();
    await expect(standingsOf(main, '2031-02-30')).rejects.toThrow('day');
    await expect(main.call('playDaily', { gameId: 'connect4' })).rejects.toThrow('Connect 4 has no daily board.');
  });
});
