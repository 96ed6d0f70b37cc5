import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { headlineBoard } from '../../../../src/features/leaders/leaderboards.ts';
import { callWithFile, dump, namesIn, startWithAda } from '../family.ts';
import { temporaryFolder } from '../harness.ts';

function preview(main, text) {
  const file = join(temporaryFolder(), 'users.txt');
  writeFileSync(file, text);
  return callWithFile(main, file, 'previewOlderUsers');
}

const outcomesOf = ({ rows }) => rows.map(({ outcome }) => outcome);
const recordsOf = (main) => main.call('listEarlierRecords', { gameId: 'filler' });

it('changes nothing until the preview is confirmed, ranks nothing, and changes nothing the second time', async () => {
  const main = await startWithAda();
  const text = 'ada 90\nBea 83.5\nCy inf\n';
  const before = dump(main.store);
  expect(outcomesOf(await preview(main, text))).toEqual(['new-record', 'new-user', 'new-user']);
  expect(dump(main.store)).toEqual(before);

  expect(await main.call('importOlderUsers')).toBe(3);
  expect(namesIn(main)).toEqual(['Ada', 'Bea', 'Cy']);
  expect(await recordsOf(main)).toEqual([
    { name: 'Bea', ms: 83_500 },
    { name: 'Ada', ms: 90_000 },
  ]);
  expect((await main.call('getLeaderboard', headlineBoard('filler'))).rows).toEqual([]);

  await main.call('rename', { name: 'Adele' });
  const after = dump(main.store);
  expect(outcomesOf(await preview(main, text))).toEqual(['unchanged', 'unchanged', 'unchanged']);
  expect(await main.call('importOlderUsers')).toBe(0);
  expect(dump(main.store)).toEqual(after);

  expect(outcomesOf(await preview(main, 'Ada 95\nBea 60\nCy 70'))).toEqual(['unchanged', 'new-record', 'new-record']);
});

it('changes a user who has a password only with that password, and a deleted one never', async () => {
  const main = await startWithAda();
  await main.call('deleteMe', { password: '' });
  const userId = await main.signUp('Bea', 'secret');
  await main.signUp('Eve');
  const text = 'Ada 1\nBea 2';
  expect(outcomesOf(await preview(main, text))).toEqual(['deleted-user', 'needs-password']);
  await expect(main.call('unlockOlderUser', { userId, password: 'guess' })).rejects.toThrow('That password is wrong.');
  expect(await main.call('importOlderUsers')).toBe(0);

  await preview(main, text);
  const unlocked = await main.call('unlockOlderUser', { userId, password: 'secret' });
  expect(outcomesOf(unlocked)).toEqual(['deleted-user', 'new-record']);
  await main.call('importOlderUsers');
  expect(await recordsOf(main)).toEqual([{ name: 'Bea', ms: 2000 }]);
  expect(outcomesOf(await preview(main, 'Bea 1'))).toEqual(['needs-password']);
});

it('forgets a preview at log-out, and refuses a file past the limit', async () => {
  const main = await startWithAda();
  await preview(main, 'Cy 5');
  await main.signUp('Bea');
  await expect(main.call('importOlderUsers')).rejects.toThrow('Choose a file to import first.');
  await expect(preview(main, ' '.repeat(2 ** 20 + 1))).rejects.toThrow('the limit is 1 MB');
  await expect(
    preview(
      main,
      range(99)
        .map((n) => `Player${n} 5`)
        .join('\n'),
    ),
  ).rejects.toThrow('room for 100 players');
  await expect(callWithFile(main, main.folder, 'previewOlderUsers')).rejects.toThrow('That is not a file');
});
