import Sqlite from 'better-sqlite3';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { refusal } from '../../../../src/base/result.ts';
import { messageAbout } from '../../../../src/main/faults/causes.ts';
import { Faults, LARGEST_LOG_BYTES } from '../../../../src/main/faults/faults.ts';
import { english, say } from '../../../words.ts';
import { GUEST, startMain, temporaryFolder, user } from '../harness.ts';

const sentenceAbout = (fault) => say(messageAbout(fault));

const quietFaults = (folder) => new Faults(folder, english, () => {});

it('keeps the log under its cap, in whole entries, with the newest', () => {
  const { explain, logFile } = quietFaults(temporaryFolder());
  for (let count = 1; count <= 200; count++) {
    explain(new Error(`Fault ${count} ${'é'.repeat(count * 100)}`));
    expect(statSync(logFile).size).toBeLessThanOrEqual(LARGEST_LOG_BYTES);
  }
  expect(readFileSync(logFile, 'utf8')).toMatch(/^\d{4}-\S+ Error: Fault 1\d\d [^]* Error: Fault 200 /);
});

it('still explains a fault when the log cannot be written', () => {
  const { explain } = quietFaults(join(temporaryFolder(), 'no such folder'));
  expect(say(explain(new Error('Oh')))).toContain('Something went wrong');
});

it('logs a refusal in English, and passes its reason on', () => {
  const { explain, logFile } = quietFaults(temporaryFolder());
  expect(explain(refusal('database-from-newer-release'))).toEqual({ code: 'database-from-newer-release' });
  expect(readFileSync(logFile, 'utf8')).toContain('Your games were saved by a newer release');
});

async function inMidGame() {
  const main = startMain();
  const userId = await main.signUp('Ada');
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(userId), GUEST] });
  const play = () => main.dispatch('play', { move: '4', revision: main.session.match.revision });
  const moveCounts = () => [
    main.session.view.history.length,
    main.store.games.waitingFor(userId)[0].record.moves.length,
  ];
  return { ...main, play, moveCounts };
}

it('refuses a move that a read-only database cannot take, says why, and goes on once it can', async () => {
  const main = await inMidGame();
  main.database.pragma('query_only = ON');
  expect((await main.play()).ok).toBe(false);
  expect(sentenceAbout(main.faults[0])).toContain('read-only');
  expect(main.moveCounts()).toEqual([0, 0]);
  main.database.pragma('query_only = OFF');
  await main.play();
  expect(main.moveCounts()).toEqual([1, 1]);
});

it('says that the disk is full when the database cannot grow, and counts no half of a result', async () => {
  const main = await inMidGame();
  main.database.pragma(`max_page_count = ${Number(main.database.pragma('page_count', { simple: true }))}`);
  let finished = 0;
  while ((await main.dispatch('resign', { seat: 0 })).ok) {
    finished++;
    if (!(await main.dispatch('playAgain', undefined)).ok) break;
  }
  expect(main.faults.map(sentenceAbout)).toEqual([expect.stringContaining('The disk is full')]);
  expect(main.store.games.finished()).toHaveLength(finished);
  main.quit();
  expect(startMain({ folder: main.folder }).store.games.finished()).toHaveLength(finished);
});

it('says at once that another program holds the database, and goes on once it lets go', async () => {
  const main = await inMidGame();
  const other = new Sqlite(main.database.name).exec('BEGIN IMMEDIATE');
  expect(main.database.pragma('busy_timeout', { simple: true })).toBeLessThan(50);
  expect((await main.play()).ok).toBe(false);
  expect(sentenceAbout(main.faults[0])).toContain('Another program is holding');
  other.close();
  await main.play();
  expect(main.moveCounts()).toEqual([1, 1]);
});
