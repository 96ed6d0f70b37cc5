import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../../../src/base/days.ts';
import { clocks, computer, GUEST, startMain, user } from '../harness.ts';

const start = (main, players, rest = {}) =>
  main.call('startMatch', { gameId: 'connect4', choices: {}, players, ...rest });
const results = ({ store }) =>
  store.results.all().flatMap(({ isRanked, userId, outcome }) => (isRanked ? [[userId, outcome]] : []));
const logIn = (main, userId) => main.call('logIn', { userId, password: '' });

const ALONE = ({ ada }) => [user(ada), computer('hard')];
const TOGETHER = ({ ada, ben }) => [user(ada), user(ben)];

/** Ada is logged in. */
async function playing(playersOf, moves, rest = {}) {
  const main = startMain({ clipboard: { write: async () => {} } });
  const ids = { ben: await main.signUp('Ben'), ada: await main.signUp('Ada') };
  await start(main, playersOf(ids), rest);
  main.playMoves(moves);
  return { ...main, ...ids };
}

describe('help', () => {
  const HELPS = [
    ['undo', () => undefined],
    ['hint', (main) => ({ revision: main.session.view.revision })],
    ['analyseMatch', () => undefined],
    ['copyMatch', () => ({ withMoves: true })],
  ];

  it.each(HELPS)('by %s is refused in a ranked game, which goes on as it was', async (name, inputFor) => {
    const main = await playing(ALONE, '717161');
    const { record } = main.session.match;
    await expect(main.call(name, inputFor(main))).rejects.toThrow('A ranked game has no help.');
    expect(main.session.match.record).toEqual(record);
    expect(main.session.view).toMatchObject({ canUndo: false, help: { undo: false, hint: false, advice: false } });
  });

  it.each(HELPS)('by %s is free in practice, and is noted', async (name, inputFor) => {
    const main = await playing(ALONE, '717161', { isPractice: true });
    expect(main.session.match.record.isHelped).toBeUndefined();
    void main.call(name, inputFor(main));
    expect(main.session.match.record).toMatchObject({ unranked: 'practice', isHelped: true, ending: null });
  });

  it('is on offer in a rematch of practice, but not yet taken', async () => {
    const main = await playing(ALONE, '717161', { isPractice: true });
    await main.call('undo');
    await main.resign();
    await main.call('playAgain');
    const { unranked, isHelped } = main.session.match.record;
    expect([unranked, isHelped, results(main)]).toEqual(['practice', undefined, []]);
  });

  it('comes to one who resigns and plays on from the same position, and the loss stands', async () => {
    const main = await playing(ALONE, '717161');
    await main.resign();
    await main.call('undo');
    expect(main.session.view).toMatchObject({ position: { ply: 6 }, ending: null, help: { hint: true } });
    expect(results(main)).toEqual([[main.ada, 'losses']]);
  });

  it('between two users is a move that both take back, which unranks the game', async () => {
    const main = await playing(TOGETHER, '717161');
    expect(main.session.view.help).toEqual({ undo: true, hint: false, advice: false });
    await main.call('undo');
    expect(main.session.view).toMatchObject({ position: { ply: 5 }, unranked: 'undo', help: { hint: true } });
  });

  it('is not to be had by watching two computers play on from a ranked position', async () => {
    const main = await playing(ALONE, '717161');
    const watch = (moves) => start(main, [computer('master'), computer('master')], { moves: [...moves] });
    await expect(watch('171727')).rejects.toThrow('Your ranked game of Connect 4 stands at that position.');
    await watch('44');
  });
});

it('rates no resignation before both have made three moves', async () => {
  const main = await playing(TOGETHER, '71716');
  await main.resign();
  expect(main.session.view).toMatchObject({ unranked: 'early-resignation', ratingChanges: [null, null] });
});

it('counts for nothing a game of Filler in which nobody captured anything', async () => {
  const main = startMain({ randomSeed: () => 222 });
  await start(main, [user(await main.signUp('Ada')), computer('hard')], { gameId: 'filler' });
  expect(main.session.view.unranked).toBeNull();
  main.playMoves('162516');
  expect(main.session.view).toMatchObject({
    scores: [1, 1],
    ending: { how: 'abandoned', winner: 'draw' },
    unranked: 'no-contest',
    ratingChanges: [null, null],
  });
});

it('hides the moves of a paused game', async () => {
  const main = await playing(ALONE, '44');
  await main.call('setPaused', { isPaused: true });
  expect(main.session.view.history).toEqual([]);
});

it('plays again from the position that was played on from', async () => {
  const main = await playing(({ ada }) => [user(ada), GUEST], '12', { moves: [...'443'] });
  await main.resign();
  await main.call('playAgain');
  expect(main.session.match.record).toMatchObject({ startPly: 3, moves: [...'443'].map((move) => ({ move })) });
});

describe('a game between two users', () => {
  it('is offered to both, and lost by the one who starts another', async () => {
    const main = await playing(TOGETHER, '717161');
    await logIn(main, main.ben);
    expect(await main.call('listUnfinished')).toMatchObject([{ moveCount: 6, isLostIfAbandoned: true }]);
    await start(main, [user(main.ben), computer('easy')]);
    expect(results(main)).toEqual([
      [main.ada, 'wins'],
      [main.ben, 'losses'],
    ]);
  });

  it('waits as it was for a deleted player, and goes on against a guest once they are erased', async () => {
    const main = await playing(TOGETHER, '717161');
    const { savedId } = main.session;
    await main.call('deleteMe', { password: '' });
    await logIn(main, main.ben);
    await start(main, [user(main.ben), computer('easy')]);
    await main.call('undoDeletion', { userId: main.ada, password: '' });
    await main.call('resumeMatch', { savedId });
    expect(main.session.match.record).toMatchObject({ players: TOGETHER(main), unranked: null });

    await main.call('deleteMe', { password: '' });
    clocks.wall += 30 * DAY_MS;
    await main.call('erase', { userId: main.ada });
    await logIn(main, main.ben);
    await main.call('resumeMatch', { savedId });
    expect(main.session.match.record).toMatchObject({ players: [GUEST, user(main.ben)], unranked: 'guest' });
    expect([results(main), main.faults]).toEqual([[], []]);
  });
});
