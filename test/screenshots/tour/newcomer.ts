// A first launch: empty screens, a lesson, a first win, and the daily board.
import { guides } from '../../../src/renderer/boards/guides.ts';
import { button, call, region, signUp, startMatch, visit } from '../../e2e/support/actions.ts';
import { setTime } from '../../e2e/support/launch.ts';
import { choose } from './guide.ts';
import { playOn } from './moves.ts';
import { chooseWellUsedFile, previewing } from './moving-in.ts';

async function emptyScreens({ page, see }) {
  const seeEmpty = async (sight, heading) => {
    await page.getByRole('heading', { name: heading }).waitFor();
    await see(sight);
  };
  await see('home-new');
  await visit(page, 'Games');
  await seeEmpty('played-empty', 'No games yet');
  await choose(page, 'Studies');
  await seeEmpty('studies-empty', 'No studies yet');
  await visit(page, 'Puzzles');
  await button(page, /^Your mistakes/).click();
  await seeEmpty('mistakes-empty', 'No mistakes yet');
  await visit(page, 'Leaders');
  await seeEmpty('leaders-empty', 'First place is free');
  await choose(page, 'Daily Filler');
  await seeEmpty('daily-table-empty', 'No results yet');
  await visit(page, 'Profile');
  await seeEmpty('profile-new', 'Achievements');
}

async function firstWin({ page, see, seeDialog }) {
  await visit(page, 'Play');
  const playRung = button(region(page, 'Connect 4'), 'Play Pip');
  await seeDialog('lesson-offer', playRung);
  await playRung.click();
  await button(page, 'Take the lesson').click();
  await page.getByText('Step 1 of').waitFor();
  await see('first-steps');
  for (const [step, { lines }] of guides.connect4.lesson.entries()) {
    if (step > 0) await button(page, 'Next').click();
    for (const move of lines[0].filter((_, ply) => ply % 2 === 0)) {
      await page.locator('.takes-moves').waitFor();
      await page.keyboard.press(move);
    }
  }
  await button(page, 'Play a game').waitFor();
  await see('first-steps-end');

  await button(page, 'Play a game').click();
  await region(page, 'Moves').waitFor();
  await playOn(page, 'hard');
  await page.getByText('New achievement').waitFor();
  await see('result-ladder');
}

async function coachedGame({ page, see }) {
  await startMatch(page, 'connect4', ['me', 'easy'], {}, [...'141424']);
  await call(page, 'watchPosition');
  await page.keyboard.press('7');
  await button(page, 'Take it back').waitFor();
  await see('coached-game');
  await button(page, 'Take it back').click();
  await page.keyboard.press('4');
  await page.getByText('Well seen!').waitFor();
  await see('coach-praise');
  await playOn(page, 'beginner');
  await button(page, 'Play again').waitFor();
  await see('result-loss');
}

async function dailyBoard({ app, page, see, seeDialog }) {
  // The date deals the board, so it is a fixed one.
  const setDay = (day) => setTime(app, new Date(2031, 2, day, 12));
  await setDay(1);
  await visit(page, 'Play');
  await button(page, "Play today's board").click();
  await page.getByText(/Par [+−]?\d/).waitFor();
  await playOn(page, 'hard', 6);
  await see('daily-board');

  await setDay(2);
  await visit(page, 'Play');
  await button(page, 'Finish yesterday’s').waitFor();
  await see('home-yesterday');
  await seeDialog('give-up-daily', button(page, "Play today's board"));
  await button(page, 'Finish yesterday’s').click();
  await region(page, 'Moves').waitFor();
  await playOn(page, 'hard');
  await button(page, 'Copy result').waitFor();
  await page.getByText('New achievement').waitFor();
  await see('result-daily');
  await setTime(app, new Date());
}

async function withGuest({ page, see }) {
  await startMatch(page, 'connect4', ['me', 'guest']);
  await call(page, 'resign', { seat: 1 });
  await visit(page, 'Profile');
  await choose(page, 'All games');
  await page.getByRole('row', { name: /^Guests/ }).waitFor();
  await see('profile-guests');
}

export async function newcomer(guide) {
  const { page, see, seeDialog } = guide;
  await see('first-launch');
  await chooseWellUsedFile(guide);
  await seeDialog('import-first', await previewing(page, button(page, 'Import from another computer…')));
  await signUp(page, 'Ada', { isNew: true });
  for (const part of [emptyScreens, firstWin, coachedGame, dailyBoard, withGuest]) await part(guide);
}
