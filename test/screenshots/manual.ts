// The pictures in the manual: a small family's first days.
import {
  button,
  call,
  lessonsShown,
  logOut,
  playMoves,
  region,
  setUpGame,
  signUp,
  startMatch,
  visit,
} from '../e2e/support/actions.ts';
import { choose } from './tour/guide.ts';
import { playOn } from './tour/moves.ts';

async function ladder(page, see) {
  for (const level of ['easy', 'medium', 'hard']) {
    await visit(page, 'Play');
    await button(region(page, 'Advanced Filler'), /^Play /).click();
    await region(page, 'Moves').waitFor();
    await playOn(page, level);
  }
  await visit(page, 'Play');
  await button(region(page, 'Advanced Filler'), /^Robots/).waitFor();
  await see('home');
  await button(region(page, 'Advanced Filler'), /^Robots/).click();
  await button(page, 'Move second').waitFor();
  await see('ladder');
}

async function lostGame(page, see) {
  await startMatch(page, 'connect4', ['me', 'hard']);
  await playOn(page, 'medium');
  await button(page, 'Review').click();
  await lessonsShown(page);
  await see('lesson');
  await button(page, 'Moves and graph').click();
  await button(page, /^Turning point/).click();
  await see('review');
}

async function coachedGame(page, see) {
  await call(page, 'changeSettings', { isCoached: true });
  await startMatch(page, 'connect4', ['me', 'easy'], {}, [...'142454']);
  await call(page, 'watchPosition');
  await page.keyboard.press('1');
  await button(page, 'Take it back').waitFor();
  await see('coached-game');
  await call(page, 'resign', { seat: 0 });
}

async function byMessage(page, see) {
  await setUpGame(page, 'Reversi', 'Friend');
  await page.getByLabel('Second player').selectOption({ label: 'Somebody far away, by message' });
  await page.getByLabel('Their name').fill('Theo');
  await button(page, 'Start game').click();
  await region(page, 'Moves').waitFor();
  await playMoves(page, ['1,-2']);
  await button(page, /^Copy message/).waitFor();
  await see('by-message');
}

async function evening(page, see) {
  await visit(page, 'Play');
  await button(page, 'Games evening').click();
  for (const name of ['Ben', 'Gran', 'Mia']) await button(page, name).click();
  await choose(page, 'Connect 4');
  await button(page, 'Start the evening').click();
  for (const level of ['easy', 'medium', 'beginner']) {
    await button(page, 'Start the game').click();
    await region(page, 'Moves').waitFor();
    await playOn(page, level);
    await button(page, 'Continue').click();
  }
  await region(page, 'Next up').waitFor();
  await see('evening');
  await visit(page, 'Leaders');
  await page.getByRole('table', { name: 'The household' }).waitFor();
  await see('leaders');
}

/** Calls `see(name)` at each picture. The app must be on a new profile. */
export async function playManualScenes({ page }, see) {
  for (const name of ['Ben', 'Gran', 'Mia']) {
    await signUp(page, name);
    await logOut(page);
  }
  await signUp(page, 'Ada');
  for (const scene of [ladder, lostGame, coachedGame, byMessage, evening]) await scene(page, see);
}
