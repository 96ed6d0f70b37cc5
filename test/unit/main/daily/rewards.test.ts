import { describe, expect, it } from 'vitest';
import { daysOfMonth } from '../../../../src/base/days.ts';
import { Random } from '../../../../src/base/random.ts';
import { ACHIEVEMENTS } from '../../../../src/features/achievements/achievements.ts';
import { dailyRecord, replySeedOf } from '../../../../src/features/daily/daily.ts';
import { findPar } from '../../../../src/features/daily/par.ts';
import { starsFor } from '../../../../src/features/daily/stars.ts';
import { newRecord } from '../../../../src/features/play/new-record.ts';
import { createEngines } from '../../../../src/games/engines.ts';
import { visibleState } from '../../../../src/games/play.ts';
import { Deadline } from '../../../../src/games/search/deadline.ts';
import { GAMES_A_CALL } from '../../../../src/main/achievements/handlers.ts';
import { jobs } from '../../../../src/main/workers/jobs.ts';
import { say } from '../../../words.ts';
import { copyOfSample, exportFrom, importInto } from '../family.ts';
import { computer, GUEST, manualWorker, startMain, storeWin, user } from '../harness.ts';

const engines = createEngines();
const deadline = new Deadline(Infinity);
const dayOf = (date) => `2026-03-${String(date).padStart(2, '0')}`;
const daily = (date) => ({ gameId: 'filler', day: dayOf(date) });
const parOn = (date, engine = engines.filler) => findPar(engine, dailyRecord(daily(date), 1, true), deadline);

/** The worker's own jobs, on this thread. The tests make the computer's moves themselves. */
function inlineWorker() {
  const done = [];
  function run(name, input) {
    if (name === 'chooseMove') return new Promise(() => {});
    done.push(name);
    return Promise.resolve(jobs[name](structuredClone(input), { deadline }));
  }
  return { done, run };
}

/** Ada, on the 10th of March 2026 until `calendar.date` is changed. */
async function withAda(overrides = {}) {
  const calendar = { date: 10 };
  const copied = [];
  const main = startMain({
    wallClock: () => new Date(2026, 2, calendar.date, 12).getTime(),
    engineWorker: inlineWorker(),
    clipboard: { writeMessage: async (said) => copied.push(say(said)) },
    ...overrides,
  });
  return { ...main, ada: await main.signUp('Ada'), calendar, copied };
}

/** Plays the board on the table against its real replies, and gives the margin. With no `line`, Ada plays badly. */
function playOut(main, line?) {
  const { match } = main.session;
  while (match.turn !== null) {
    const { game, record, played, turn } = match;
    const context = { random: new Random(replySeedOf(record)), deadline };
    const choose = (level) => engines.filler.chooseMove(visibleState(game, played.state), level, context);
    main.playMoves([turn === 1 ? choose('hard') : (line?.[record.moves.length] ?? choose('beginner'))]);
  }
  return match.played.state.scores[0] - match.played.state.scores[1];
}

async function earnedBy(main, userId = main.ada) {
  const { earned, isComplete } = await main.call('getAchievements', { userId });
  return isComplete ? Object.fromEntries(earned.map(({ id, savedId }) => [id, savedId])) : earnedBy(main, userId);
}

describe('par', () => {
  it.each([10, 11])('is reached on March %i by its own line, against the replies that the app makes', async (date) => {
    const main = await withAda();
    main.calendar.date = date;
    await main.call('playDaily', daily(date));
    const { line } = parOn(date);
    expect(playOut(main, line)).toBe(await main.call('getPar'));
    expect(main.session.match.record.moves.map(({ move }) => move)).toEqual(line);
  });

  it('is the same in every release, whatever the engine did before', () => {
    expect([10, 11, 12].map((date) => parOn(date).margin)).toMatchInlineSnapshot(`
      [
        33,
        28,
        35,
      ]
    `);
    expect(parOn(12, createEngines().filler)).toEqual(parOn(12));
  });

  it('is neither told nor searched for before the board is seen, and is found only once', async () => {
    const first = await withAda();
    await expect(first.call('getPar')).rejects.toThrow('No game is being played.');
    expect(await first.call('getDailyBest', daily(10))).toBeNull();
    expect(first.engineWorker.done).toEqual([]);
    await first.call('playDaily', daily(10));
    const par = await first.call('getPar');
    first.quit();
    const main = startMain({ folder: first.folder, wallClock: first.wallClock, engineWorker: inlineWorker() });
    await main.call('logIn', { userId: first.ada, password: '' });
    await main.call('playDaily', daily(10));
    expect([await main.call('getPar'), main.engineWorker.done]).toEqual([par, []]);
  });
});

describe('stars', () => {
  it.each([
    [24, 70, 1],
    [24, 24, 1],
    [25, 70, 2],
    [24, 23, 2],
    [59, 50, 2],
    [60, 50, 3],
  ])('for %i points to %i, with a par of 10, are %i', (own, other, stars) => {
    expect(starsFor([own, other], 10)).toBe(stars);
  });

  it('are those of the best game of a day, and are copied with nothing of the board', async () => {
    const main = await withAda();
    await main.call('playDaily', daily(10));
    const lost = playOut(main);
    const first = await main.call('getDailyBest', daily(10));
    expect(first).toEqual({ savedId: main.session.savedId, stars: 1 });
    await main.call('playAgain');
    const won = playOut(main, parOn(10).line);
    await main.call('playAgain');
    playOut(main);
    const best = await main.call('getDailyBest', daily(10));
    expect(best.stars).toBe(3);
    for (const { savedId } of [first, best]) await main.call('copyDailyResult', { savedId });
    expect(main.copied).toEqual([
      `Parlour · Daily Filler · 2026-03-10 · ★☆☆ −${-lost} at the first try`,
      `Parlour · Daily Filler · 2026-03-10 · ★★★ +${won} in practice`,
    ]);
    await main.signUp('Ben');
    expect(await main.call('getDailyBest', daily(10))).toBeNull();
    await expect(main.call('copyDailyResult', { savedId: best.savedId })).rejects.toThrow('not one of your');
  });

  it('are not given for a resignation', async () => {
    const main = await withAda();
    await main.call('playDaily', daily(10));
    await main.resign();
    expect(await main.call('getDailyBest', daily(10))).toBeNull();
    await expect(main.call('copyDailyResult', { savedId: main.session.savedId })).rejects.toThrow('played to its end');
  });
});

describe('the calendar', () => {
  it('has each month’s days', () => {
    const lastDays = ['2028-02-10', '2027-02-28', '2026-12-01'].map((day) => daysOfMonth(day).at(-1));
    expect(lastDays).toEqual(['2028-02-29', '2027-02-28', '2026-12-31']);
  });

  it('plays a past day for stars alone, and again too', async () => {
    const main = await withAda();
    await main.call('playPastDaily', daily(9));
    expect(main.session.match.record).toMatchObject({
      setup: dailyRecord(daily(9), 1, true).setup,
      unranked: 'daily-repeat',
    });
    playOut(main);
    await main.call('playAgain');
    expect(main.session.view.unranked).toBe('daily-repeat');
    expect(await main.call('getDailyBest', daily(9))).toMatchObject({ stars: 1 });
    expect(await main.call('getDailyStandings', daily(9))).toMatchObject({ ownTry: null, rowCount: 0 });
    expect(await main.call('getDaily', { gameId: 'filler' })).toMatchObject({ ownTry: null, streak: { best: 0 } });
  });

  it('resumes a try that is still running, and shows neither today’s board nor a later one', async () => {
    const main = await withAda();
    for (const date of [10, 11]) await expect(main.call('playPastDaily', daily(date))).rejects.toThrow('not over yet');
    await main.call('playDaily', daily(10));
    const { savedId } = main.session;
    main.calendar.date = 12;
    await main.call('playPastDaily', daily(10));
    expect(main.session.view).toMatchObject({ savedId, unranked: null });
  });
});

describe('achievements', () => {
  const againstEasy = (main) => storeWin(main.store, main.ada, [user(main.ada), computer('easy')]);

  it('have ids of their own, and words', () => {
    expect(new Set(ACHIEVEMENTS.map(({ id }) => id)).size).toBe(22);
    expect(new Set(ACHIEVEMENTS.flatMap(({ name, how }) => [say(name), say(how)])).size).toBe(44);
  });

  it('go to the winner of a ranked game, and name the first such game', async () => {
    const main = await withAda();
    const ben = await main.signUp('Ben');
    storeWin(main.store, main.ada, [user(main.ada), GUEST]);
    storeWin(main.store, main.ada, [computer('hard'), user(main.ada)]);
    expect([await earnedBy(main), await earnedBy(main, ben)]).toEqual([{}, {}]);
    const [easy, , rival] = [
      againstEasy(main),
      againstEasy(main),
      storeWin(main.store, main.ada, [user(main.ada), user(ben)]),
    ];
    expect([await earnedBy(main), await earnedBy(main, ben)]).toEqual([{ 'beat-easy': easy, 'beat-rival': rival }, {}]);
  });

  it('count a win in practice only against the two gentle levels', async () => {
    const main = await withAda();
    for (const level of ['beginner', 'medium']) {
      const players = [user(main.ada), computer(level)];
      await main.call('startMatch', { gameId: 'connect4', choices: {}, players, isPractice: true });
      main.playMoves('1212121');
    }
    expect(Object.keys(await earnedBy(main))).toEqual(['beat-beginner']);
  });

  it('take a resignation as a win, but not as a feat on the board', async () => {
    const main = await withAda();
    const ben = await main.signUp('Ben');
    const record = newRecord({ gameId: 'connect4', choices: {}, players: [user(main.ada), user(ben)] }, 1, 1000);
    const moves = '334455'.split('').map((move) => ({ move, ms: 1 }));
    const resigned = main.store.games.add(main.ada, { ...record, moves, ending: { how: 'resigned', winner: 0 } });
    const playedOut = main.store.games.add(main.ada, {
      ...record,
      moves: [...moves, { move: '2', ms: 1 }],
      ending: { how: 'played-out', winner: 0 },
    });
    expect(await earnedBy(main)).toEqual({ 'beat-rival': resigned, 'connect4-fork': playedOut });
  });

  it('count a game that ends after later ones have been looked through', async () => {
    const main = await withAda();
    await main.call('playDaily', daily(10));
    const [{ savedId }, easy] = [main.session, againstEasy(main)];
    expect(await earnedBy(main)).toEqual({ 'beat-easy': easy });
    playOut(main, parOn(10).line);
    expect(await earnedBy(main)).toMatchObject({ 'beat-hard': savedId, 'daily-win': savedId, 'daily-par': savedId });
  });

  it('are worked out a batch at a time, only when asked for, and never twice', async () => {
    const main = await withAda();
    const ids = main.store.atomically(() => Array.from({ length: GAMES_A_CALL + 1 }, () => againstEasy(main)));
    await main.call('getProfile', { gameId: 'connect4' });
    expect(main.engineWorker.done).toEqual([]);
    expect((await main.call('getAchievements', { userId: main.ada })).isComplete).toBe(false);
    const expected = { 'beat-easy': ids[0], 'winning-run': ids[4], regular: ids[99] };
    expect(await Promise.all([earnedBy(main), earnedBy(main)])).toEqual([expected, expected]);
    expect(main.engineWorker.done).toHaveLength(2);
  });

  it('take seven days in a row for a week, of which none was played afterwards', async () => {
    const main = await withAda();
    const lose = (date, isFirstTry) =>
      main.store.games.addInPlace(main.ada, {
        ...dailyRecord(daily(date), main.ada, isFirstTry),
        ending: { how: 'played-out', winner: 1 },
      });
    const dates = [1, 2, 3, 4, 5, 6, 8, 7, 9, 10, 11, 12, 13, 14, 15];
    const savedIds = main.store.atomically(() => dates.map((date) => lose(date, date !== 7)));
    expect(await earnedBy(main)).toEqual({ 'daily-week': savedIds[dates.indexOf(14)] });
  });

  it('go to an earlier game that an import brings', async () => {
    const [main, other] = [await withAda(), await withAda()];
    other.calendar.date = 9;
    const [later, earlier] = [againstEasy(main), againstEasy(other)];
    expect(await earnedBy(main)).toEqual({ 'beat-easy': later });
    await importInto(main, await exportFrom(other));
    expect(await earnedBy(main)).toEqual({ 'beat-easy': earlier });
  });

  it('stop being worked out at a log-out', async () => {
    const main = await withAda({ engineWorker: manualWorker() });
    againstEasy(main);
    void main.dispatch('getAchievements', { userId: main.ada });
    await expect.poll(() => main.engineWorker.jobs).toHaveLength(1);
    await main.call('logOut');
    expect(main.engineWorker.jobs[0].signal.aborted).toBe(true);
  });

  it('count the games of a database of format 1', async () => {
    const main = startMain({ folder: copyOfSample(1).folder, engineWorker: inlineWorker() });
    const { id } = main.store.users.list().find(({ hasPassword }) => !hasPassword);
    await main.call('logIn', { userId: id, password: '' });
    const earned = await earnedBy(main, main.store.users.named('Ada').id);
    expect(earned).toMatchObject({ 'beat-easy': expect.any(Number), 'beat-rival': expect.any(Number) });
  });
});
