import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { readCopy } from '../../../../src/main/data/copies.ts';
import { say } from '../../../words.ts';
import { callWithFile, dump, namesIn, noticesOf, startWithAda } from '../family.ts';
import { clocks, startMain, temporaryFolder } from '../harness.ts';

async function share(main, folder) {
  await callWithFile(main, folder, 'chooseSharedFolder');
  await main.sharedFolder.sync();
}

async function statusOf(main) {
  await main.sharedFolder.sync();
  const status = (await main.call('getDataStatus')).sharedFolder;
  return { ...status, problems: status.problems.map(say) };
}

async function sharing() {
  const [laptop, desktop, folder] = [await startWithAda(), startMain(), join(temporaryFolder(), 'stick')];
  mkdirSync(folder);
  await desktop.signUp('Bea');
  await share(laptop, folder);
  const [name] = readdirSync(folder);
  return { laptop, desktop, folder, name, file: join(folder, name) };
}

it('keeps one file for each computer, and comes to rest once both agree', async () => {
  const { laptop, desktop, folder } = await sharing();
  await share(desktop, folder);
  await laptop.sharedFolder.sync();
  await desktop.sharedFolder.sync();
  expect([namesIn(laptop), dump(laptop.store).games]).toEqual([['Ada', 'Bea'], dump(desktop.store).games]);
  const files = () => readdirSync(folder).map((name) => statSync(join(folder, name)).ino);
  const atRest = files();
  for (const each of [laptop, desktop]) await each.sharedFolder.sync();
  expect([atRest.length, files()]).toEqual([2, atRest]);
});

it('writes half a minute after a change, and on quitting', async () => {
  const { laptop, file } = await sharing();
  const namesInFile = () =>
    readCopy(file, ({ users }) =>
      users
        .all()
        .map(({ name }) => name)
        .sort(),
    );
  await laptop.signUp('Cy');
  await laptop.pass(29_000);
  expect(namesInFile()).toEqual(['Ada']);
  await laptop.pass(1000);
  await vi.waitUntil(() => namesInFile().length === 2, { timeout: 20_000 });
  await laptop.signUp('Dee');
  await laptop.sharedFolder.close();
  expect(namesInFile()).toEqual(['Ada', 'Cy', 'Dee']);
});

it('only notes a folder that is missing, does not make it, and catches up when it is back', async () => {
  const { laptop, folder, file } = await sharing();
  const succeededAt = clocks.wall;
  renameSync(folder, `${folder}-unplugged`);
  clocks.wall += 60_000;
  await laptop.signUp('Cy');
  expect(await statusOf(laptop)).toMatchObject({ succeededAt, problems: ['The folder is not there just now.'] });
  expect([existsSync(folder), laptop.faults, noticesOf(laptop)]).toEqual([false, [], []]);
  renameSync(`${folder}-unplugged`, folder);
  expect(await statusOf(laptop)).toMatchObject({ succeededAt: clocks.wall, problems: [] });
  expect(readCopy(file, ({ users }) => users.all())).toHaveLength(2);
});

it('waits for a file that is half copied, and leaves one from a newer release alone', async () => {
  const { desktop, folder, name, file } = await sharing();
  const whole = readFileSync(file);
  writeFileSync(file, whole.subarray(0, whole.length / 2));
  await share(desktop, folder);
  expect((await statusOf(desktop)).problems).toEqual([`“${name}” cannot be read yet. It may still be being copied.`]);
  writeFileSync(file, whole.with(63, 99));
  expect((await statusOf(desktop)).problems).toEqual([`“${name}” is from a newer release, and is left alone.`]);
  expect(namesIn(desktop)).toEqual(['Bea']);
});

it('takes nothing from a computer with a namesake until somebody has said who they are', async () => {
  const { laptop, folder, name } = await sharing();
  const other = await startWithAda();
  await share(other, folder);
  expect([(await statusOf(other)).waitingFiles, dump(other.store).games.length]).toEqual([[name], 1]);
  await expect(other.call('previewSharedFile', { fileName: '../parlour.db' })).rejects.toThrow('not a file');
  await other.call('previewSharedFile', { fileName: name });
  await other.call('confirmImport', { samePeople: [{ userId: other.adaId, password: '' }] });
  for (const each of [other, laptop]) {
    expect((await statusOf(each)).waitingFiles).toEqual([]);
    expect([namesIn(each), dump(each.store).games.length]).toEqual([['Ada'], 2]);
  }
});

it('refuses its own data folder', async () => {
  const main = await startWithAda();
  await expect(callWithFile(main, main.folder, 'chooseSharedFolder')).rejects.toThrow('Parlour’s own data folder');
});
