// The screens that are for reading.
import { visit } from '../../e2e/support/actions.ts';
import { choose } from './guide.ts';

export async function browsing({ page, see }) {
  const seeOnceThere = async (sight, role, name) => {
    await page.getByRole(role, { name }).first().waitFor();
    await see(sight);
  };

  await visit(page, 'Profile');
  await seeOnceThere('profile', 'heading', 'Achievements');
  await see('achievements', { isAtFoot: true });

  await visit(page, 'Games');
  await seeOnceThere('played', 'list', 'Finished games');
  await visit(page, 'Learn');
  await seeOnceThere('course', 'button', '1. First steps');
  await choose(page, 'Rules');
  await see('rules');
  await choose(page, 'Course');
  await page.getByRole('button', { name: /^2\./ }).click();
  await seeOnceThere('chapter', 'heading', 'The idea');
  await page.getByRole('button', { name: 'Next' }).click();
  await see('chapter-wrong-move');

  await visit(page, 'Leaders');
  await seeOnceThere('household', 'table', 'The household');
  await choose(page, 'Filler');
  await seeOnceThere('leaderboard', 'columnheader', /^Time$/);
  await choose(page, 'Daily Filler');
  await seeOnceThere('daily-table', 'button', /^Replay/);
}
