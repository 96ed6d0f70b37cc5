import { setImmediate } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { games } from '../../../../src/games/registry.ts';
import { copyOfSample, dump, exportFrom, importInto, runSql } from '../family.ts';
import { clocks, computer, startMain, user } from '../harness.ts';

const guest = (name) => ({ kind: 'guest', name });
const PLAN = { format: 'league', bestOf: 1, gameIds: ['connect4'] };
const FIRST_SEAT_WINS = '1212121';

const eveningIn = (main, which = {}) => main.call('getEvening', which);
const entrantNamed = ({ entrants }, wanted) => entrants.findIndex(({ name }) => name === wanted);

async function playNext(main, moves = FIRST_SEAT_WINS) {
  await main.call('playEveningGame', { entrants: (await eveningIn(main)).next.entrants });
  main.playMoves(moves);
}

/** Bea, who has a password, and Ada, who is logged in. */
async function household(overrides?) {
  const main = startMain(overrides);
  const bea = await main.signUp('Bea', 'secret');
  const ada = await main.signUp('Ada');
  const start = (players, plan?) => main.call('startEvening', { ...PLAN, ...plan, players });
  const admitBea = () => main.call('admit', { userId: bea, password: 'secret' });
  return { ...main, ada, bea, start, admitBea };
}

async function restarted(main) {
  main.quit();
  const again = startMain({ folder: main.folder });
  await again.call('logIn', { userId: main.ada, password: '' });
  return again;
}

describe('a games evening', () => {
  it('seats two guests by name with the host in neither seat, and keeps their game', async () => {
    const main = await household();
    await main.start([guest(' Gran '), guest('Joe')]);
    const { id } = await eveningIn(main);
    await playNext(main);
    const [{ savedId, seats }] = (await main.call('listGames', { filter: {}, page: 0 })).games;
    expect(seats.map(({ name }) => name).toSorted()).toEqual(['Gran', 'Joe']);
    const ended = await eveningIn(main, { savedId });
    expect([ended.id, ended.entrants[ended.champion].name]).toEqual([id, seats[0].name]);
    expect((await main.call('listEvenings', { page: 0 })).evenings).toMatchObject([{ id, champion: seats[0] }]);
    expect(await eveningIn(main)).toBeNull();
  });

  it('lets a latecomer join after a user has taken the name of a guest', async () => {
    const main = await household();
    await main.start([user(main.ada), guest('Gran')]);
    await main.call('rename', { name: 'Gran' });
    await main.call('joinEvening', { player: guest('Joe') });
    expect((await eveningIn(main)).entrants.map(({ name }) => name)).toEqual(['Gran', 'Gran', 'Joe']);
    await expect(main.call('joinEvening', { player: guest('joe') })).rejects.toThrow('joe');
  });

  it('refuses players who cannot be told apart, computers alone, and a second evening', async () => {
    const main = await household();
    await expect(main.start([user(main.ada), guest('ADA')])).rejects.toThrow('ADA is already playing');
    await expect(main.start([computer('easy'), computer('hard')])).rejects.toThrow('has to be a person');
    await expect(main.start([user(main.ada)])).rejects.toThrow('from 2 to 24 players');
    await main.start([user(main.ada), guest('Joe')]);
    await expect(main.start([user(main.ada), guest('Joe')])).rejects.toThrow('already under way');
  });

  it('asks for a password once, restarts included, and again the next day', async () => {
    const first = await household();
    const players = [user(first.ada), user(first.bea)];
    await expect(first.start(players)).rejects.toThrow('Bea has to enter their password');
    await first.admitBea();
    await first.start(players, { bestOf: 5 });
    await playNext(first);
    const main = await restarted(first);
    await playNext(main);

    clocks.wall += 24 * 3_600_000;
    expect((await eveningIn(main)).next.usersToAdmit).toContain(first.bea);
    await expect(playNext(main)).rejects.toThrow('Bea has to enter their password');
    await main.call('admit', { userId: first.bea, password: 'secret' });
    await playNext(main);
    expect((await eveningIn(main)).next).toMatchObject({ number: 4, usersToAdmit: [] });
  });

  it('opens one game for two presses, goes back to it after a restart, and displaces no other', async () => {
    const first = await household();
    const own = { gameId: 'connect4', choices: {}, players: [user(first.ada), guest()] };
    await first.call('startMatch', own);
    first.playMoves('44');
    await first.start([user(first.ada), guest('Joe')]);
    await playNext(first, '12');
    await playNext(first, '1');
    expect(await first.call('listUnfinished')).toMatchObject([{ occasion: 'casual', moveCount: 2 }]);
    await first.call('startMatch', own);

    const main = await restarted(first);
    await playNext(main, '2121');
    expect(main.store.facts.evenings.all()[0].meetings).toHaveLength(1);
    expect((await main.call('listEvenings', { page: 0 })).evenings).toHaveLength(1);
  });

  it('allows no help but a take-back between people, and counts a resignation', async () => {
    const main = await household();
    await main.start([user(main.ada), guest('Joe')]);
    await playNext(main, '12');
    const { savedId } = main.session;
    await expect(main.call('analyseMatch')).rejects.toThrow('without help');
    await main.call('undo');
    await main.call('resign', { seat: 1 - main.session.match.record.players.findIndex(({ kind }) => kind === 'user') });
    await expect(main.call('undo')).rejects.toThrow('without help');
    await expect(main.call('playAgain')).rejects.toThrow('decides who plays next');
    expect(await main.call('listTrophies', { userId: main.ada })).toHaveLength(1);
    const { rows } = await main.call('getHousehold', {});
    expect(Object.fromEntries(rows.map(({ name, trophies }) => [name, trophies]))).toEqual({ Ada: 1, Bea: 0 });
    expect((await eveningIn(main, { savedId })).games).toHaveLength(1);
  });

  it('has two computers play unseen, while the room goes on', async () => {
    const run = async (_job, { gameId, state }) => games[gameId].rules.legalMoves(state)[0];
    const main = await household({ engineWorker: { run } });
    await main.start([user(main.ada), computer('easy'), computer('hard')]);
    await vi.waitFor(async () => expect((await eveningIn(main)).games).toHaveLength(1), { interval: 1 });
    const evening = await eveningIn(main);
    expect(evening.next).toMatchObject({ number: 1, entrants: expect.arrayContaining([entrantNamed(evening, 'Ada')]) });
    expect([main.session.match, main.faults]).toEqual([null, []]);
  });

  it('takes a latecomer, and stores the champion of an evening that is ended early', async () => {
    const main = await household();
    await main.start([guest('Al'), guest('Bo'), guest('Cy')]);
    await playNext(main);
    await main.call('joinEvening', { player: guest('Di') });
    await playNext(main, '12');
    await expect(main.call('endEvening')).rejects.toThrow('Finish or resign');
    main.playMoves('12121');
    const { id, standings } = await eveningIn(main);
    await main.call('endEvening');
    expect((await eveningIn(main, { id })).champion).toBe(standings[0].entrant);
    expect(main.store.facts.evenings.get(id).declaredChampion).toBe(standings[0].entrant);
  });

  it('plays Swiss rounds with a bye through a restart', async () => {
    const first = await household();
    const players = ['Al', 'Bo', 'Cy', 'Di', 'Ed'].map(guest);
    await expect(first.start(players, { format: 'swiss' })).rejects.toThrow('number of rounds');
    await first.start(players, { format: 'swiss', rounds: 2 });
    await playNext(first);
    await playNext(first);
    const main = await restarted(first);
    const { id, next, entrants } = await eveningIn(main);
    expect([next.stage, next.round, entrants.filter(({ hadBye }) => hadBye).length]).toEqual(['swiss', 2, 1]);
    while (await eveningIn(main)) await playNext(main);
    expect((await eveningIn(main, { id })).standings[0]).toMatchObject({ place: 1, points: 4 });
  });

  it('plays on the board that was chosen, against any opponent, and refuses a board that there is not', async () => {
    const main = await household();
    const players = [user(main.ada), { kind: 'computer', strength: { rung: 5 } }];
    await expect(main.start(players, { gameIds: ['reversi'], boards: { reversi: 'round' } })).rejects.toThrow('boards');
    await main.start(players, { gameIds: ['reversi'], boards: { reversi: 'square' } });
    await playNext(main, '');
    expect(main.session.match.record).toMatchObject({
      setup: { shape: 'square' },
      players: expect.arrayContaining(players),
      unranked: null,
    });
  });

  it('gives its clock to every game at the table, and an even start to two rated players', async () => {
    const main = await household();
    const clock = { baseMs: [60_000, 60_000], incrementMs: 1000 };
    const termsAgainst = async (other) => {
      await main.start([user(main.ada), other], { clock, hasEvenStarts: true });
      await playNext(main, '');
      const { record } = main.session.match;
      await main.resign();
      return [record.clock, record.startPly > 0, record.unranked];
    };
    await main.admitBea();
    expect(await termsAgainst(user(main.bea))).toEqual([clock, true, null]);
    expect(await termsAgainst(guest('Joe'))).toEqual([clock, false, 'guest']);
  });

  it('remembers the guests of any game, until one becomes a user', async () => {
    const main = await household();
    await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(main.ada), guest('Gran')] });
    main.playMoves(FIRST_SEAT_WINS);
    await main.start([guest('gran'), guest('Joe')]);
    expect(await main.call('listGuests')).toEqual(['Gran', 'Joe']);
    await main.signUp('JOE');
    expect(await main.call('listGuests')).toEqual(['Gran']);
  });

  it('sends nobody to bed in the middle of their game, and never a computer', async () => {
    const main = await household();
    await main.start([user(main.ada), computer('easy')]);
    const ada = entrantNamed(await eveningIn(main), 'Ada');
    await expect(main.call('leaveEvening', { entrant: 1 - ada })).rejects.toThrow('A computer stays');
    await playNext(main, '121212');
    await expect(main.call('leaveEvening', { entrant: ada })).rejects.toThrow('Finish or resign');
    expect((await eveningIn(main)).entrants.map(({ mayLeave }) => mayLeave)).toEqual([false, false]);
  });

  it('gives a game that cannot be finished as a walkover, which rates nobody and never starts afresh', async () => {
    const main = await household();
    await main.admitBea();
    await main.start([user(main.ada), user(main.bea)]);
    await playNext(main, '121212');
    clocks.wall += 24 * 3_600_000;
    const { id, ...evening } = await eveningIn(main);
    const bea = entrantNamed(evening, 'Bea');
    await main.call('leaveEvening', { entrant: bea });
    expect(main.store.facts.evenings.get(id).meetings).toEqual([
      { kind: 'walkover', entrants: [1 - bea, bea], isPlayOff: false },
    ]);
    expect((await main.call('listGames', { filter: {}, page: 0 })).games).toEqual([]);
    expect([main.session.match, await eveningIn(main)]).toEqual([null, null]);
  });

  it('reports no fault when it is quit while two computers play', async () => {
    const main = await household();
    await main.start([user(main.ada), computer('easy'), computer('hard')]);
    main.quit();
    main.engineWorker.jobs[0].fail(new Error('The worker ended in the middle of a job.'));
    await setImmediate();
    expect(main.faults).toEqual([]);
  });

  it('keeps the champion and the walkovers of an evening of format 2, whatever today’s rules make of it', async () => {
    const { folder, file } = copyOfSample(2);
    runSql(
      file,
      `INSERT INTO evening_entrants VALUES (1, 2, NULL, 'Joe', NULL, 1, NULL, 0); UPDATE evenings SET champion = 1`,
    );
    const main = startMain({ folder });
    await main.call('logIn', {
      userId: main.store.users.list().find(({ hasPassword }) => !hasPassword).id,
      password: '',
    });
    const [{ id }] = (await main.call('listEvenings', { page: 0 })).evenings;
    const { champion, entrants, walkovers, standings } = await eveningIn(main, { id });
    expect([entrants[champion].name, walkovers.join(' ')]).toEqual(['Gran', '0,2 1,2']);
    expect(standings.map(({ entrant, points }) => [entrant, points]).join(' ')).toBe('1,2 0,4 2,0');
    expect(await eveningIn(main)).toBeNull();
  });

  it('moves to another computer in the middle of a game, and comes back finished', async () => {
    const main = await household();
    await main.start([user(main.ada), guest('Al'), guest('Bo')]);
    await playNext(main);
    await playNext(main, '44');
    const { id, standings } = await eveningIn(main);

    const other = startMain();
    await importInto(other, await exportFrom(main));
    await other.call('logIn', { userId: main.ada, password: '' });
    expect(await eveningIn(other)).toMatchObject({ id, standings, next: { isUnderWay: true } });
    while (await eveningIn(other)) await playNext(other);

    await importInto(main, await exportFrom(other));
    await main.call('logIn', { userId: main.ada, password: '' });
    expect(await eveningIn(main, { id })).toEqual(await eveningIn(other, { id }));
    expect([await eveningIn(main), main.faults, other.faults]).toEqual([null, [], []]);
  });

  it('goes on without a deleted user, who may come back, and keeps its table when they are erased', async () => {
    const main = await household();
    await main.admitBea();
    await main.start([user(main.bea), guest('Al'), guest('Bo')]);
    const { id, entrants } = await eveningIn(main);
    const bea = entrants.findIndex(({ name }) => name === 'Bea');
    main.store.users.setDeleted(main.bea, true);
    expect((await eveningIn(main)).entrants[bea]).toMatchObject({ hasLeft: true, mayReturn: false });
    main.store.users.setDeleted(main.bea, false);
    expect((await eveningIn(main)).entrants[bea].mayReturn).toBe(true);
    await main.admitBea();
    await main.call('joinEvening', { player: user(main.bea) });
    while (await eveningIn(main)) await playNext(main);
    const { standings, games: played } = await eveningIn(main, { id });

    main.store.users.setDeleted(main.bea, true);
    main.store.erase(main.bea);
    expect(dump(main.store).users).toHaveLength(1);
    expect(await eveningIn(main, { id })).toMatchObject({ standings, games: played });
  });
});
