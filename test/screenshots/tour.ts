// A walk through every screen of a well-used Parlour.
import { createEngines } from '../../src/games/engines.ts';
import { Random } from '../../src/base/random.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { fillCrowdedProfile, KEEN_USER } from '../bench/crowded-profile.ts';
import {
  button,
  call,
  nextDecision,
  region,
  setUpGame,
  startGame,
  startMatch,
  turningPoint,
  visit,
} from '../e2e/support/actions.ts';
import { makeMove } from '../e2e/support/hands.ts';
import { newProfile } from '../e2e/support/launch.ts';

const engines = createEngines();

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** Plays as `level` would, until the game has `moveCount` moves or is over. */
async function playOn(page, level, moveCount = Infinity) {
  const thinking = { random: new Random(1), deadline: new Deadline(Infinity) };
  let view = await nextDecision(page);
  while (!view.ending && view.history.length < moveCount) {
    await makeMove(page, view, 'keyboard', engines[view.gameId].chooseMove(view.position.state, level, thinking));
    view = await nextDecision(page, view.revision);
  }
}

async function play(page, picture) {
  await setUpGame(page, 'Advanced Filler');
  await picture('setup');
  await startGame(page, 'Advanced Filler', 'Play the computer', ['Hard']);
  await playOn(page, 'hard', 14);
  await picture('filler');
  await playOn(page, 'medium');
  await picture('game-over');

  await startMatch(page, 'reversi', ['me', 'guest']);
  await playOn(page, 'medium', 20);
  await picture('reversi');
  await startMatch(page, 'connect4', ['me', 'hard']);
  await playOn(page, 'medium', 12);
  await picture('connect4');
}

async function study(page, picture) {
  await playOn(page, 'medium');
  await button(page, 'Review').click();
  await (await turningPoint(page)).click();
  await picture('review');
  await button(page, 'Analyse').click();
  await region(page, 'Values').getByRole('listitem').first().waitFor();
  await picture('analysis');
  await button(page, 'Keep').click();
  await visit(page, 'Games');
  await choose(page, 'Kept');
  await page.getByRole('list', { name: 'Kept games' }).waitFor();
  await picture('kept');
  await choose(page, 'Played');

  await visit(page, 'Puzzles');
  const easyPuzzles = button(region(page, 'Reversi'), /^Easy/);
  await easyPuzzles.waitFor();
  await picture('puzzles');
  await easyPuzzles.click();
  await button(page, 'Show the answer').waitFor();
  await picture('puzzle');
  await button(page, 'Show the answer').click();
  await page.getByRole('heading', { name: 'The answer' }).waitFor();
  await picture('puzzle-answer');
}

async function browse(page, picture) {
  for (const stop of ['Play', 'Games', 'Learn', 'Settings', 'Profile', 'Leaders']) {
    await visit(page, stop);
    await page.getByRole('heading', { level: 1 }).waitFor();
    await picture(stop.toLowerCase());
  }
  await choose(page, 'Daily Filler');
  await picture('daily');
}

async function holdEvening(page, picture) {
  await visit(page, 'Play');
  await button(page, 'Games evening').click();
  await button(page, 'Player 2').click();
  await choose(page, 'Connect 4');
  await picture('evening-setup');
  await button(page, 'Start the evening').click();
  await region(page, 'Next up').waitFor();
  await picture('evening-next-up');
}

export function wellUsedProfile() {
  const profile = newProfile();
  fillCrowdedProfile(profile, { users: 12, games: 300 });
  return profile;
}

/** Calls `picture(name)` at each sight. The app must be on a `wellUsedProfile`. */
export async function tour(page, picture) {
  await picture('welcome');
  await call(page, 'logIn', { userId: KEEN_USER.id, password: '' });
  await call(page, 'rename', { name: 'Ada' });
  await call(page, 'changeSettings', { lessonsOffered: Object.keys(engines) });
  for (const part of [play, study, browse, holdEvening]) await part(page, picture);
}
