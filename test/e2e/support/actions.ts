import { expect } from '@playwright/test';
import { GAME_IDS } from '../../../src/games/registry.ts';
import { say, unwrapInEnglish } from '../../words.ts';

/** Calls main through the page's own bridge. */
export const call = async (page, name, input?) =>
  unwrapInEnglish(
    await page.evaluate((args) => window.parlour.call(...args), input === undefined ? [name] : [name, input]),
  );

export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });

export const region = (page, name) => page.getByRole('region', { name, exact: true });

export const visit = (page, label) => button(page.getByRole('navigation', { name: 'Parlour' }), label).click();

/** Signs up from the welcome screen, as somebody who needs no lessons unless `isNew`. */
export async function signUp(page, name, { password = '', isNew = false } = {}) {
  if ((await call(page, 'getLogin')).users.length > 0) await button(page, 'New player').click();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  if (password) await page.getByLabel('Type it again').fill(password);
  await button(page, 'Sign up').click();
  if (password) await button(page, 'I have written it down').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(say({ code: 'home-greeting', params: { name } }));
  if (!isNew) await call(page, 'changeSettings', { lessonsOffered: GAME_IDS, isCoached: false });
}

export async function logOut(page) {
  await visit(page, 'Profile');
  await button(page, 'Log out').click();
  await page.getByRole('heading', { name: "Who's playing?" }).waitFor();
}

const MODES = { 'Play the computer': 'The computer', Friend: 'A friend', Watch: 'Just watch' };

/** Opens a game's set-up from the home screen, and ticks the `options` named. A level names its holder. */
export async function setUpGame(page, title, mode = 'Play the computer', options = []) {
  await visit(page, 'Play');
  await button(page.getByRole('region', { name: title }), 'Friends & more').click();
  for (const name of [MODES[mode], ...options]) {
    await page.getByRole('radio', { name: new RegExp(`^${name}$|\\(${name}\\)$`) }).check();
  }
}

export async function startGame(page, title, mode?, options?) {
  await setUpGame(page, title, mode, options);
  await button(page, 'Start game').click();
  await page.getByRole('region', { name: 'Moves' }).waitFor();
}

/** Starts a game that the set-up screen cannot express. `seats` are 'me', 'guest' or levels. */
export async function startMatch(page, gameId, seats, choices = {}, moves?, more = {}) {
  const { me } = await call(page, 'getLogin');
  const people = { me: { kind: 'user', userId: me?.id }, guest: { kind: 'guest' } };
  const players = seats.map((seat) => people[seat] ?? { kind: 'computer', strength: { level: seat } });
  await call(page, 'startMatch', { gameId, choices, players, moves, ...more });
  await page.reload();
  await page.locator('parlour-move-list').waitFor();
}

/** The match, once it is past `revision` and is over or waits for a person. */
export async function nextDecision(page, revision = 0) {
  let view;
  const isSettled = async () => {
    view = await call(page, 'getMatch');
    const waitsForPerson = view.clock.running !== null && view.seats[view.clock.running].player.kind !== 'computer';
    return view.revision > revision && (view.ending !== null || waitsForPerson);
  };
  await expect.poll(isSettled, { intervals: [10, 20, 50] }).toBe(true);
  // The reply above overtakes nothing, so one frame later the page shows it.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return view;
}

/** Makes the people's next moves, without their hands. */
export async function playMoves(page, moves) {
  for (const move of moves) await call(page, 'play', { move, revision: (await nextDecision(page)).revision });
}

/** Has `makeMove(view)` make each person's move until the game ends, and gives the last view. */
export async function playToEnd(page, makeMove) {
  let view = await nextDecision(page);
  while (!view.ending) {
    await makeMove(view);
    view = await nextDecision(page, view.revision);
  }
  return view;
}

/** Waits for a review to end. A Connect 4 opening can take a busy machine long to prove. */
export const lessonsShown = (page) => button(page, 'Try again').waitFor({ timeout: 180_000 });

/** Changes the language of whoever is at the window, and waits until the page speaks it. */
export async function speak(page, language) {
  await call(page, 'setLanguage', { language });
  await page.waitForFunction((tag) => document.documentElement.lang === tag, language);
}
