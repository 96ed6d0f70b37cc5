import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DAY_MS, dayAt } from '../../../../src/base/days.ts';
import { dailyRecord } from '../../../../src/features/daily/daily.ts';
import {
  callWithFile,
  copyOfSample,
  dump,
  exportFrom,
  importInto,
  namesIn,
  noticesOf,
  rewrite,
  startWithAda,
} from '../family.ts';
import { clocks, computer, GUEST, startMain, storeWin, user } from '../harness.ts';

const BOARD = { gameId: 'connect4', variant: 'standard', opponent: 'hard' };

const tableOf = async (main) => (await main.call('getHousehold', {})).rows.map(({ userId, ...row }) => row);
const send = async (from, to, samePeople?) => importInto(to, await exportFrom(from), samePeople);
const linesOf = (main, userId) =>
  main.store.games.waitingFor(userId).map(({ record }) => record.moves.map(({ move }) => move).join(''));

/** Two computers that both know Ada, who is logged in on each. */
async function twoComputers() {
  const [laptop, desktop] = [await startWithAda(), startMain()];
  await send(laptop, desktop);
  await desktop.call('logIn', { userId: laptop.adaId, password: '' });
  return { laptop, desktop, adaId: laptop.adaId };
}

async function playOn(main, userId, moves) {
  await main.call('resumeMatch', { savedId: main.store.games.waitingFor(userId)[0].savedId });
  main.playMoves(moves);
}

it('says what will come, changes nothing until it is confirmed, and brings nothing twice', async () => {
  const [there, here] = [await startWithAda(), startMain()];
  await here.signUp('Bea');
  const [file, before] = [await exportFrom(there), dump(here.store)];
  expect(await callWithFile(here, file, 'previewImport')).toEqual({
    fileName: 'Our games.parlour',
    newNames: ['Ada'],
    withoutPassword: ['Ada'],
    namesakes: [],
    counts: { users: 0, games: 1, evenings: 0, studies: 0, cards: 0, times: 0 },
    leftOut: 0,
  });
  expect(dump(here.store)).toEqual(before);
  await here.call('confirmImport', { samePeople: [] });
  await expect(here.call('confirmImport', { samePeople: [] })).rejects.toThrow('Choose a file to import first.');
  expect(here.store.leaderboards.rowsOf(BOARD)).toMatchObject([{ name: 'Ada' }]);
  expect(await importInto(here, file)).toMatchObject({ newNames: [], counts: { games: 0 } });
});

it.each([
  ['not an export or a backup', () => Buffer.from('Ada 83.5')],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['damaged', (bytes) => bytes.fill(0xab, 4096, 8192)],
  ['newer release', (bytes) => bytes.fill(99, 63, 64)],
])('refuses a file that is %s', async (why, spoil) => {
  const main = await startWithAda();
  const file = await exportFrom(main);
  rewrite(file, spoil);
  await expect(callWithFile(main, file, 'previewImport')).rejects.toThrow(why);
});

it.each([
  ['a time shorter than its moves', { spentMs: [1, 1] }],
  ['another winner', { ending: { how: 'played-out', winner: 1 } }],
  ['an illegal move', { moves: [{ move: '9', ms: 0 }] }],
  ['fewer moves than it had', { result: { scores: [0, 0], moveCount: 1, variant: 'standard', isRated: true } }],
])('leaves out a game that claims %s, whatever its checksums say', async (_what, claim) => {
  const there = await startWithAda();
  const [game] = dump(there.store).games;
  there.store.facts.games.put({ ...game, moves: game.moves.map(({ move }) => ({ move, ms: 500 })), ...claim });
  const here = startMain();
  expect(await send(there, here)).toMatchObject({ leftOut: 1, counts: { games: 0 } });
});

describe('one name on two computers', () => {
  async function twoAdas() {
    const [laptop, desktop] = [await startWithAda(), await startWithAda()];
    await laptop.call('changePassword', { password: '', newPassword: 'secret' });
    return { laptop, desktop };
  }

  it('becomes one person, with their password here, and the other computer need not ask', async () => {
    const { laptop, desktop } = await twoAdas();
    const same = (password) => [{ userId: laptop.adaId, password }];
    await expect(send(desktop, laptop, same('guess'))).rejects.toThrow('Ada: That password is wrong.');
    expect(await send(desktop, laptop, same('secret'))).toMatchObject({
      namesakes: [{ name: 'Ada', hasPassword: true }],
    });
    await laptop.call('rename', { name: 'Adele' });
    expect(await send(laptop, desktop)).toMatchObject({ namesakes: [], newNames: [], counts: { users: 1, games: 1 } });
    expect(await tableOf(desktop)).toMatchObject([{ name: 'Adele', allTime: { wins: 2 } }]);
    expect(await tableOf(laptop)).toEqual(await tableOf(desktop));
    expect((await send(desktop, laptop)).counts).toMatchObject({ users: 0, games: 0 });
  });

  it('stays two people, who are told apart alike on both', async () => {
    const { laptop, desktop } = await twoAdas();
    await send(desktop, laptop, []);
    expect(await send(laptop, desktop)).toMatchObject({ namesakes: [] });
    expect(namesIn(laptop)).toEqual(['Ada', 'Ada (2)']);
    expect(desktop.store.users.named('Ada').id).toBe(laptop.store.users.named('Ada').id);
  });
});

describe('an unfinished game', () => {
  async function begun() {
    const both = await twoComputers();
    await both.laptop.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(both.adaId), GUEST] });
    both.laptop.playMoves(['4', '4']);
    await send(both.laptop, both.desktop);
    return both;
  }

  it('goes on where it went on elsewhere, and the board that is open cannot overwrite that', async () => {
    const { laptop, desktop, adaId } = await begun();
    await playOn(desktop, adaId, ['3']);
    await send(desktop, laptop);
    expect(laptop.session.match).toBeNull();
    expect(linesOf(laptop, adaId)).toEqual(['443']);
  });

  it('stays open if it was only looked at elsewhere, and keeps a move taken back', async () => {
    const { laptop, desktop, adaId } = await begun();
    clocks.wall += 60_000;
    await playOn(desktop, adaId, []);
    await laptop.call('undo');
    await send(desktop, laptop);
    expect(laptop.session.match).not.toBeNull();
    await send(laptop, desktop);
    expect([linesOf(laptop, adaId), linesOf(desktop, adaId)]).toEqual([['4'], ['4']]);
  });

  it('becomes two if both sides moved, and a new game takes the place of only one', async () => {
    const { laptop, desktop, adaId } = await begun();
    laptop.playMoves(['1']);
    await playOn(desktop, adaId, ['7']);
    await send(desktop, laptop);
    expect(linesOf(laptop, adaId).sort()).toEqual(['441', '447']);
    await laptop.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(adaId), GUEST] });
    expect(linesOf(laptop, adaId)).toHaveLength(2);
  });

  it('does not come back once it has been given up', async () => {
    const { laptop, desktop, adaId } = await begun();
    await laptop.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(adaId), GUEST] });
    await send(desktop, laptop);
    expect(linesOf(laptop, adaId)).toEqual(['']);
  });
});

it('counts the earlier of two first tries at one daily board', async () => {
  const { laptop, desktop, adaId } = await twoComputers();
  const daily = { gameId: 'filler', day: dayAt(clocks.wall) };
  const [earlier] = [laptop, desktop].map(({ store }) => {
    clocks.wall += 60_000;
    return store.games.add(adaId, { ...dailyRecord(daily, adaId, true), ending: { how: 'resigned', winner: 1 } });
  });
  await send(laptop, desktop);
  expect(desktop.store.dailyTries.find(daily, adaId).savedId).toBe(earlier);
  expect(desktop.store.results.ratingOf(adaId, 'filler').number).toBe(1);
});

it('brings back nobody who was erased here, and erases nobody there', async () => {
  const { laptop, desktop, adaId } = await twoComputers();
  const beaId = await laptop.signUp('Bea');
  storeWin(laptop.store, beaId, [user(beaId), user(adaId)]);
  storeWin(laptop.store, beaId, [user(beaId), computer('hard')]);
  await send(laptop, desktop);
  desktop.store.erase(beaId);
  expect(await send(laptop, desktop)).toMatchObject({ newNames: [], counts: { games: 0 } });
  await send(desktop, laptop);
  expect([namesIn(desktop), namesIn(laptop)]).toEqual([['Ada'], ['Ada', 'Bea']]);
  const [there, here] = [laptop, desktop].map(({ store }) => store.results.ratingOf(adaId, 'connect4'));
  expect(here).toEqual(there);
});

describe('passwords', () => {
  async function lockedAda() {
    const main = await startWithAda();
    await main.call('changePassword', { password: '', newPassword: 'secret' });
    return main;
  }

  it('are in no export, and whoever arrives without one is told, once', async () => {
    const [there, here] = [await lockedAda(), startMain()];
    const file = await exportFrom(there);
    expect(readFileSync(file).includes('scrypt')).toBe(false);
    await importInto(here, file);
    for (let times = 0; times < 2; times++) await here.call('logIn', { userId: there.adaId, password: '' });
    expect(noticesOf(here)).toEqual([expect.stringContaining('Ada, you came from another computer')]);
  });

  it('come with a backup for a user who is new, and never for one who is here', async () => {
    const [there, fresh, knowing] = [await lockedAda(), startMain(), startMain()];
    await send(there, knowing);
    await knowing.call('logIn', { userId: there.adaId, password: '' });
    await there.data.close();
    const backup = there.data.backups.list()[0].file;
    expect(await importInto(fresh, backup)).toMatchObject({ withoutPassword: [] });
    await importInto(knowing, backup);
    expect([fresh, knowing].map(({ store }) => store.users.named('Ada').hasPassword)).toEqual([true, false]);
  });
});

describe('undoing', () => {
  it('takes out all that the import brought, also after a restart, and only once', async () => {
    const first = startMain();
    await first.signUp('Ada');
    const before = dump(first.store);
    await importInto(first, copyOfSample(2).file);
    first.quit();
    const main = startMain({ folder: first.folder });
    await main.call('logIn', { userId: before.users[0].id, password: '' });
    await main.call('undoImport');
    expect(dump(main.store)).toEqual(before);
    await expect(main.call('undoImport')).rejects.toThrow('There is no import to undo.');
  });

  it('leaves what has been played since, with its players', async () => {
    const { desktop, adaId } = await twoComputers();
    const since = storeWin(desktop.store, adaId, [user(adaId), computer('easy')]);
    await desktop.call('undoImport');
    expect([namesIn(desktop), dump(desktop.store).games.map(({ id }) => id)]).toEqual([['Ada'], [since]]);
  });

  it('logs out a user whom it takes out, and is on offer for a week', async () => {
    const [early, late] = [(await twoComputers()).desktop, (await twoComputers()).desktop];
    await early.call('undoImport');
    expect(early.accounts.login).toMatchObject({ me: null, users: [] });
    clocks.wall += 7 * DAY_MS;
    expect((await late.call('getDataStatus')).lastImport).toBeNull();
  });
});
