// No call may hold main for long, whatever it is given. This makes each from the real window, over the real bridge.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chooseFile } from '../e2e/support/dialogs.ts';
import { launch, newProfile } from '../e2e/support/launch.ts';
import { fillCrowdedProfile } from './crowded-profile.ts';
import { makeEveryCall } from './holds/every-call.ts';
import { Holds, revive, startMeter } from './holds/meter.ts';

const CROWD = { users: 100, games: 1000 };

/** What Playwright sends to the page passes through main too, so inputs and replies travel while the meter is off. */
function overTheBridge({ app, page }) {
  const takeLongestHold = () => app.evaluate(() => globalThis.takeLongestHold());
  return async (name, input) => {
    const args = JSON.stringify(input === undefined ? [name] : [name, input]);
    await page.evaluate(`void (globalThis.args = JSON.parse(${JSON.stringify(args)}, ${revive.toString()}))`);
    await takeLongestHold();
    await page.evaluate(async () => void (globalThis.result = await window.parlour.call(...globalThis.args)));
    const hold = await takeLongestHold();
    const result = await page.evaluate(() =>
      JSON.stringify(globalThis.result, (key, value) =>
        ['bytes', 'tree', 'answer', 'review'].includes(key) ? null : value,
      ),
    );
    return { hold, result: JSON.parse(result) };
  };
}

async function playInPage(moves) {
  const { revision } = (await window.parlour.call('getMatch')).value;
  for (const [ply, move] of moves.entries()) await window.parlour.call('play', { move, revision: revision + ply });
}

export default async function run() {
  const [profile, folder] = [newProfile(), mkdtempSync(join(tmpdir(), 'parlour-'))];
  fillCrowdedProfile(profile, CROWD);
  const parlour = await launch({ profile, isHurried: true });
  const { app } = parlour;
  const holds = new Holds(overTheBridge(parlour));
  try {
    await app.evaluate(startMeter);
    await app.evaluate(({ shell }) => void (shell.openPath = async () => ''));
    await makeEveryCall({
      call: holds.call,
      folder,
      playUnmeasured: (moves) => parlour.page.evaluate(playInPage, moves),
      choose: (file) => chooseFile(app, file),
      copy: (text) => app.evaluate(({ clipboard }, { unit, times }) => clipboard.writeText(unit.repeat(times)), text),
    });
  } finally {
    holds.report();
    await app.close();
    for (const each of [profile, folder]) rmSync(each, { recursive: true, force: true });
  }
}
