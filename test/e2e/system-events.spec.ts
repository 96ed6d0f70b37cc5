// No test can lock the screen or shut the computer down, so these say what the system would.
import { join } from 'node:path';
import { readdirSync } from 'node:fs';
import { reading } from '../../src/main/data/copies.ts';
import { signUp, startMatch } from './support/actions.ts';
import { expect, test } from './support/fixtures.ts';

test('a locked screen pauses the game, and a shutdown waits for the last backup', async ({ parlour }) => {
  const { app, page, profile } = await parlour();
  await signUp(page, 'Ada');
  await startMatch(page, 'connect4', ['me', 'guest']);
  await app.evaluate(({ powerMonitor }) => {
    if (process.platform === 'linux') powerMonitor.getSystemIdleState = () => 'locked';
    else powerMonitor.emit('lock-screen');
  });
  await expect(page).toHaveTitle('Connect 4 - Paused');

  const closed = app.waitForEvent('close');
  const isDelayed = await app.evaluate(({ BrowserWindow }) => {
    const event = new Event('query-session-end', { cancelable: true });
    BrowserWindow.getAllWindows()[0].emit(event.type, event);
    return event.defaultPrevented;
  });
  await closed;
  expect(isDelayed).toBe(true);
  const newest = join(profile, 'backups', readdirSync(join(profile, 'backups')).sort().at(-1));
  expect(reading(newest, (backup) => backup.prepare('SELECT count(*) FROM games').pluck().get())).toBe(1);
});
