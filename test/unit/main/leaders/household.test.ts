import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DAY_MS } from '../../../../src/base/days.ts';
import { callWithFile } from '../family.ts';
import { clocks, computer, GUEST, startMain, storeWin, temporaryFolder, user } from '../harness.ts';

const tally = (wins, draws, losses) => ({ wins, draws, losses });

async function withUsers(...names) {
  const main = startMain();
  for (const name of names) await main.signUp(name);
  const beat = (winner, loser) => storeWin(main.store, winner, [user(winner), user(loser)]);
  return { ...main, clocks, beat, table: (gameId?) => main.call('getHousehold', { gameId }) };
}

it('puts first the user who has beaten all the others, and shows the rest as placing', async () => {
  const { beat, table } = await withUsers('Ann', 'Bob', 'Cat', 'Dan', 'Eve', 'Zed', 'Idle');
  beat(1, 2);
  for (const loser of [1, 2, 3, 4, 5]) beat(6, loser);
  const { rows } = await table();
  expect(rows[0]).toMatchObject({ name: 'Zed', rank: 1, allTime: tally(5, 0, 0) });
  expect(rows.slice(1).map(({ rating }) => rating)).toEqual(Array(6).fill(null));
  expect(rows.at(-1)).toMatchObject({ name: 'Idle', rank: null, recent: [] });
  expect((await table('connect4')).rows[0].rating - rows[0].rating).toBe(90);
  expect((await table('filler')).rows.map(({ rank }) => rank)).toEqual(Array(7).fill(null));
});

it('does not let one win put a newcomer above somebody who has won five of six', async () => {
  const { beat, store, table } = await withUsers('Ada', 'Ben', 'Cy', 'New');
  beat(2, 1);
  for (const loser of [2, 2, 3, 3, 3]) beat(1, loser);
  storeWin(store, 4, [user(4), computer('hard')]);
  expect((await table()).rows.slice(0, 2).map(({ name }) => name)).toEqual(['Ada', 'New']);
});

it('counts this month beside all time, the last five results, and who leads whom', async () => {
  const main = await withUsers('Ada', 'Ben');
  for (const [winner, loser] of [
    [1, 2],
    [1, 2],
    [2, 1],
  ])
    main.beat(winner, loser);
  main.clocks.wall += 20 * DAY_MS;
  for (const [winner, loser] of [
    [1, 2],
    [2, 1],
  ])
    main.beat(winner, loser);
  storeWin(main.store, 1, [user(1), computer('hard')]);
  storeWin(main.store, 1, [user(1), GUEST]);
  const { rows, rivalries } = await main.table();
  expect(rows[0]).toMatchObject({
    name: 'Ada',
    allTime: tally(4, 0, 2),
    thisMonth: tally(2, 0, 1),
    recent: ['wins', 'losses', 'wins', 'losses', 'wins'],
  });
  expect(rivalries).toEqual([
    { userId: 1, rivalId: 2, tally: tally(3, 0, 2) },
    { userId: 2, rivalId: 1, tally: tally(2, 0, 3) },
  ]);

  const profile = await main.call('getProfile', { gameId: 'connect4', userId: 1 });
  expect(profile).toMatchObject({ total: { all: tally(5, 0, 2) }, guests: { all: tally(1, 0, 0) } });
  main.store.deletedUsers.add(1);
  expect(await main.table()).toMatchObject({ rows: [{ name: 'Ben', rank: 1 }], rivalries: [] });
  expect((await main.call('getProfile', { gameId: 'connect4' })).guests.all).toEqual(tally(2, 0, 3));
});

it('moves ratings only for the first three games a day between the same two users', async () => {
  const { beat, store } = await withUsers('Ada', 'Ben', 'Cy');
  const isRated = (savedId) => store.ratings.changeFrom(savedId, 1) !== null;
  const today = [beat(1, 2), beat(2, 1), beat(1, 2), beat(2, 1), beat(1, 3)];
  clocks.wall += DAY_MS;
  expect([...today, beat(1, 2)].map(isRated)).toEqual([true, true, true, false, true, true]);
});

it('exports everybody, overall and at each game, with names that stay text', async () => {
  const main = await withUsers('=Ada', 'Ben');
  main.beat(1, 2);
  const file = join(temporaryFolder(), 'household.csv');
  await callWithFile(main, file, 'exportSpreadsheet', { sheet: 'household' });
  const lines = readFileSync(file, 'utf8').trim().split('\r\n');
  expect([lines.length, lines[1], lines.at(-1)]).toEqual([
    9,
    "Overall,1,'=Ada,,1,0,0,1,0,0,W",
    'Connect 4,2,Ben,,0,0,1,0,0,1,L',
  ]);
});
