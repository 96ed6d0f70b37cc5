import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { signUp } from '../e2e/support/actions.ts';
import { appArguments, launch, newProfile } from '../e2e/support/launch.ts';
import { medianLaunches } from './launches.ts';
import { report } from './measure.ts';

const EMPTY_APP = `
  const { app, BrowserWindow } = require('electron');
  app.whenReady().then(() => new BrowserWindow({ width: 1200, height: 800 }).loadFile('index.html'));`;

function emptyApp() {
  const folder = newProfile();
  writeFileSync(join(folder, 'package.json'), '{ "name": "empty", "main": "main.cjs" }');
  writeFileSync(join(folder, 'main.cjs'), EMPTY_APP);
  writeFileSync(join(folder, 'index.html'), '<!doctype html><h1>Empty</h1>');
  return { folder, args: appArguments(join(folder, 'profile')).with(0, folder), heading: /Empty/ };
}

async function returningPlayer() {
  const { app, page, profile } = await launch();
  await signUp(page, 'Ada');
  await app.close();
  return { folder: profile, args: appArguments(profile), heading: /Hello/ };
}

export default async function () {
  const apps = [emptyApp(), await returningPlayer()];
  const [empty, home] = await medianLaunches(apps);
  for (const { folder } of apps) rmSync(folder, { recursive: true, force: true });
  report('empty Electron window', `${empty.toFixed(0)} ms`);
  report('home screen', `${home.toFixed(0)} ms, ${(home / empty).toFixed(2)} times as long`, {
    target: 'at most 1.5 times',
    isMet: home <= 1.5 * empty,
  });
}
