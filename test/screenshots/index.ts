// npm run screenshots             remakes the pictures in docs/images
// npm run screenshots -- FOLDER   pictures every screen there, in both themes and at several sizes
// npm run screenshots -- FOLDER LANGUAGE…   pictures every screen in those languages, in the smallest window
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { inProject } from '../../build/lib/paths.mjs';
import { launch, resize } from '../e2e/support/launch.ts';
import { playManualScenes } from './manual.ts';
import { findScene, playScene } from './poster.ts';
import { tour } from './tour.ts';

const IN_MANUAL = { width: 960, height: 640 };
const USUAL = { width: 1200, height: 800, zoom: 1 };
const VIEWS = [
  { width: 800, height: 600, zoom: 1 },
  { width: 1920, height: 1080, zoom: 1 },
  { ...USUAL, zoom: 2 },
  USUAL,
];

async function makePoster() {
  const scene = findScene();
  const running = await launch({ seed: scene.seed });
  try {
    await resize(running, USUAL.width, USUAL.height);
    await running.page.emulateMedia({ colorScheme: 'dark' });
    await playScene(running, scene);
    await running.page.screenshot({ path: inProject('docs', 'images', 'filler.png') });
  } finally {
    await running.app.close();
    rmSync(running.profile, { recursive: true, force: true });
  }
}

const [folder, ...languages] = process.argv.slice(2);
if (!folder) await makePoster();
const parlour = await launch({ isHurried: true });
const { app, page, profile } = parlour;

const setZoom = (zoom) =>
  app.evaluate(({ webContents }, factor) => webContents.getAllWebContents()[0].setZoomFactor(factor), zoom);

async function save(path, colorScheme) {
  await page.emulateMedia({ colorScheme });
  // Playwright's screenshot finishes what moves, but crops a zoomed page. So Electron takes the one that is kept.
  await page.screenshot({ animations: 'disabled' });
  await app.evaluate(async ({ webContents }, file) => {
    const image = await webContents.getAllWebContents()[0].capturePage();
    const { mkdirSync, writeFileSync } = process.getBuiltinModule('node:fs');
    mkdirSync(process.getBuiltinModule('node:path').dirname(file), { recursive: true });
    writeFileSync(file, image.toPNG());
  }, path);
}

async function pictureForManual(name) {
  await page.mouse.move(0, 0);
  await save(inProject('docs', 'images', `${name}.png`), 'light');
}

async function pictureEveryWay(name) {
  for (const { width, height, zoom } of VIEWS) {
    await resize(parlour, width, height);
    await setZoom(zoom);
    await page.waitForFunction((zoomed) => innerWidth === zoomed, width / zoom);
    for (const theme of ['light', 'dark']) await save(join(folder, `${width}x${zoom}-${theme}-${name}.png`), theme);
    await setZoom(1);
  }
}

const pictureInLanguage = (name, language) => save(join(folder, `${language}-${name}.png`), 'light');

try {
  const { width, height } = folder ? VIEWS[0] : IN_MANUAL;
  await resize(parlour, width, height);
  if (!folder) await playManualScenes(parlour, pictureForManual);
  else if (languages.length > 0) await tour(parlour, languages, pictureInLanguage);
  else await tour(parlour, ['en'], pictureEveryWay);
} finally {
  await app.close();
  rmSync(profile, { recursive: true, force: true });
}
