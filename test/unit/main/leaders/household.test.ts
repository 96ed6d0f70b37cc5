import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DAY_MS } from '../../../../src/base/days.ts';
import { newRecord } from '../../../../src/features/play/new-record.ts';
import { PLACING_GAMES } from '../../../../src/features/profile/rating.ts';
import { LEVELS } from '../../../../src/games/levels.ts';
import { GAME_IDS } from '../../../../src/games/registry.ts';
import { callWithFile } from '../family.ts';
import { clocks, computer, GUEST, startMain, storeWin, temporaryFolder, user } from '../harness.ts';

const tally = (wins, draws, losses) => ({ wins, draws, losses });

async function withUsers(...names) {
  const main = startMain();
  main.database.pragma('synchronous = OFF');
  const ids = [];
  for (const name of names) ids.push(await main.signUp(name));
  const beat = (winner, loser) => storeWin(main.store, winner, [user(winner), user(loser)]);
  const finish = (gameId, players, winner) =>
    main.store.games.add(players[0].userId, {
      ...newRecord({ gameId, choices: {}, players }, 1, 1000),
      ending: { how: 'resigned', winner },
    });
  return { ...main, ids, beat, finish, table: (gameId?) => main.call('getHousehold', { gameId }) };
}

const rowOf = ({ rows }, id) => rows.find(({ userId }) => userId === id);

it('puts first the user who has beaten all the others, and shows the rest as placing', async () => {
  const { ids, beat, table } = await withUsers('Zed', 'Idle', 'Ann', 'Bob', 'Cat', 'Dan', 'Eve');
  const [zed, idle, ...others] = ids;
  beat(others[0], others[1]);
  for (const loser of others) beat(zed, loser);
  const [overall, connect4] = [await table(), await table('connect4')];
  expect(overall.rows[0]).toMatchObject({ name: 'Zed', rank: 1, allTime: tally(5, 0, 0) });
  expect(overall.rows.slice(1).map(({ rank, rating }) => [rank, rating])).toEqual(Array(6).fill([null, null]));
  expect(rowOf(overall, idle).recent).toEqual([]);
  expect(overall.rows[0].rating).toBe(1000 + Math.round((connect4.rows[0].rating - 1090) / 3));
  expect((await table('filler')).rows.map(({ rank }) => rank)).toEqual(Array(7).fill(null));
});

it('does not let one win put a newcomer above somebody who has won five of six', async () => {
  const { ids, beat, store, table } = await withUsers('Ada', 'Ben', 'Cy', 'Abe');
  const [ada, ben, cy, newcomer] = ids;
  beat(ben, ada);
  for (const loser of [ben, ben, cy, cy, cy]) beat(ada, loser);
  storeWin(store, newcomer, [user(newcomer), computer('hard')]);
  const standings = await table();
  expect([standings.rows[0].name, rowOf(standings, newcomer).rank]).toEqual(['Ada', null]);
});

it('gives no rank for one loss and no win', async () => {
  const { ids, finish, table } = await withUsers('Ada');
  finish('connect4', [user(ids[0]), computer('hard')], 1);
  for (const gameId of [undefined, 'connect4']) expect((await table(gameId)).rows[0].rank).toBeNull();
});

it('does not lift a user who loses ten times running at their best game', async () => {
  const { ids, finish, table } = await withUsers('Ada', 'Ben');
  const [ada, ben] = ids;
  for (let game = 0; game < 5; game++) {
    finish('reversi', [user(ada), computer('medium')], 1);
    finish('connect4', [user(ada), computer('medium')], 0);
    finish('connect4', [user(ben), computer('medium')], 0);
  }
  const ratings = [rowOf(await table(), ada).rating];
  for (let game = 0; game < 10; game++) {
    finish('connect4', [user(ada), computer('hard')], 1);
    ratings.push(rowOf(await table(), ada).rating);
  }
  expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
  expect(ratings.at(-1)).toBeLessThan(ratings[0]);
  expect((await table()).rows.map(({ name }) => name)).toEqual(['Ben', 'Ada']);
});

it('moves standings only the way the result did, over any series of games', async () => {
  const TABLES = [undefined, ...GAME_IDS];
  const anyGame = fc.record({
    gameId: fc.constantFrom(...GAME_IDS),
    pair: fc.shuffledSubarray([0, 1, 2], { minLength: 2, maxLength: 2 }),
    level: fc.option(fc.constantFrom(...LEVELS), { freq: 2 }),
    winner: fc.constantFrom(0, 1, 'draw'),
    daysLater: fc.constantFrom(0, 0, 1, 20),
  });
  let compared = 0;

  async function holdsThrough(series) {
    const { ids, finish, table, store, quit } = await withUsers('Ada', 'Ben', 'Cy');
    const readTables = () => Promise.all(TABLES.map((gameId) => table(gameId)));
    let before = await readTables();
    for (const { gameId, pair, level, winner, daysLater } of series) {
      clocks.wall += daysLater * DAY_MS;
      const players = [user(ids[pair[0]]), level ? computer(level) : user(ids[pair[1]])];
      finish(gameId, players, winner);
      const after = await readTables();
      for (const [index, shown] of TABLES.entries()) {
        for (const id of ids) {
          const [was, now] = [rowOf(before[index], id), rowOf(after[index], id)];
          const isPlacing = store.results.of(id, shown ?? null).filter(({ rating }) => rating).length < PLACING_GAMES;
          expect([now.rank === null, now.rating === null]).toEqual([isPlacing, isPlacing]);
          if (was.rating === null) continue;
          const seat = players.findIndex(({ userId }) => userId === id);
          if (seat === -1 || (shown ?? gameId) !== gameId) expect(now.rating).toBe(was.rating);
          else if (winner !== 'draw') {
            const way = winner === seat ? 1 : -1;
            expect(way * (now.rating - was.rating)).toBeGreaterThanOrEqual(0);
            // An opponent whose placing ends with this game may come into the table above the winner.
            const arrivals = after[index].rows.filter((row) => row.rank && !rowOf(before[index], row.userId).rank);
            expect(way * (now.rank - was.rank)).toBeLessThanOrEqual(way > 0 ? arrivals.length : 0);
            compared++;
          }
        }
      }
      before = after;
    }
    quit();
  }

  await fc.assert(fc.asyncProperty(fc.array(anyGame, { minLength: 50, maxLength: 60 }), holdsThrough), { numRuns: 4 });
  expect(compared).toBeGreaterThan(50);
});

it('counts this month beside all time, the last five results, and who leads whom', async () => {
  const { ids, beat, store, table, call } = await withUsers('Ada', 'Ben');
  const [ada, ben] = ids;
  beat(ada, ben);
  beat(ada, ben);
  beat(ben, ada);
  clocks.wall += 20 * DAY_MS;
  beat(ada, ben);
  beat(ben, ada);
  storeWin(store, ada, [user(ada), computer('hard')]);
  storeWin(store, ada, [user(ada), GUEST]);
  const standings = await table();
  expect(rowOf(standings, ada)).toMatchObject({
    allTime: tally(4, 0, 2),
    thisMonth: tally(2, 0, 1),
    recent: ['wins', 'losses', 'wins', 'losses', 'wins'],
  });
  expect(standings.rivalries).toEqual([
    { userId: ada, rivalId: ben, tally: tally(3, 0, 2) },
    { userId: ben, rivalId: ada, tally: tally(2, 0, 3) },
  ]);

  const profile = await call('getProfile', { gameId: 'connect4', userId: ada });
  expect(profile).toMatchObject({ total: { all: tally(5, 0, 2) }, guests: { all: tally(1, 0, 0) } });
  store.users.setDeleted(ada, true);
  expect(await table()).toMatchObject({ rows: [{ name: 'Ben', rank: 1 }], rivalries: [] });
  expect((await call('getProfile', { gameId: 'connect4' })).guests.all).toEqual(tally(2, 0, 3));
});

it('leaves later months out of this month', async () => {
  const { ids, beat, table } = await withUsers('Ada', 'Ben');
  const [ada, ben] = ids;
  for (const time of [new Date(2030, 1, 1), new Date(2030, 0, 31, 23, 59), new Date(2030, 0, 1)]) {
    clocks.wall = time.getTime();
    beat(ada, ben);
  }
  expect(rowOf(await table(), ada)).toMatchObject({ allTime: tally(3, 0, 0), thisMonth: tally(2, 0, 0) });
});

it('moves ratings only for the first three games a day between the same two users', async () => {
  const { ids, beat, store } = await withUsers('Ada', 'Ben', 'Cy');
  const [ada, ben, cy] = ids;
  const isRated = (savedId) => store.results.ratingAfter(savedId, ada) !== null;
  const today = [beat(ada, ben), beat(ben, ada), beat(ada, ben), beat(ben, ada), beat(ada, cy)];
  clocks.wall += DAY_MS;
  expect([...today, beat(ada, ben)].map(isRated)).toEqual([true, true, true, false, true, true]);
});

it('exports everybody, overall and at each game, with names that stay text', async () => {
  const main = await withUsers('=Ada', 'Ben');
  main.beat(...main.ids);
  const file = join(temporaryFolder(), 'household.csv');
  await callWithFile(main, file, 'exportSpreadsheet', { sheet: 'household' });
  const lines = readFileSync(file, 'utf8').trim().split('\r\n');
  expect([lines.length, lines[1], lines.at(-1)]).toEqual([
    9,
    "Overall,,'=Ada,,1,0,0,1,0,0,W",
    'Connect 4,,Ben,,0,0,1,0,0,1,L',
  ]);
});
