// Review, analysis, the two editors, studies and puzzles.
import { button, region, startMatch, lessonsShown, visit } from '../../e2e/support/actions.ts';
import { choose, menuItem, pressing } from './guide.ts';
import { playOn } from './moves.ts';

const hasValues = (page) => region(page, 'Values').getByRole('listitem').first().waitFor();

async function review({ page, see, seeDialog }) {
  const fromMenu = (name) => pressing(button(page, 'More'), menuItem(page, name));
  await startMatch(page, 'connect4', ['me', 'hard']);
  await playOn(page, 'medium');
  await button(page, 'Review').click();
  await lessonsShown(page);
  await see('lesson');
  await button(page, 'Moves and graph').click();
  await button(page, /^Turning point/).click();
  await see('review');
  await seeDialog('play-on', button(page, 'Play on'));
  await seeDialog('comment', await fromMenu('Comment…'));
  await seeDialog('share', await fromMenu('Share…'));
  await button(page, 'More').click();
  await see('review-menu');
  await page.keyboard.press('Escape');
  await button(page, 'Analyse').click();
  await hasValues(page);
  await see('analysis');
}

async function editors({ page, see, seeDialog }) {
  await seeDialog('new-board', button(page, 'New board'));
  for (const game of ['Reversi', 'Filler']) {
    await button(page, 'New board').click();
    await choose(page, game);
    await button(page, 'Set up').click();
    await page.getByRole('heading', { name: /^(Black|Player 1) to move/ }).waitFor();
    await hasValues(page);
    await see(`analysis-${game.toLowerCase()}`);
    await button(page, 'By hand').click();
    await button(page, 'Clear').waitFor();
    await see(`editor-${game.toLowerCase()}`);
    await button(page, 'Cancel').click();
  }
  // A move makes it a study.
  await region(page, 'Values').getByRole('listitem').first().click();
  await seeDialog('delete-move', await pressing(button(page, 'More'), menuItem(page, 'Delete from this move…')));
}

async function studies({ page, see, seeDialog }) {
  await visit(page, 'Games');
  await choose(page, 'Studies');
  await page.getByRole('list', { name: 'Studies' }).waitFor();
  await see('studies');
  await seeDialog('delete-study', button(page, 'Delete').first());
  await choose(page, 'Played');
}

async function puzzles({ page, see }) {
  await visit(page, 'Puzzles');
  await choose(page, 'Reversi');
  await button(page, /^Corners/).waitFor();
  await see('puzzles');
  await button(page, /^Corners/).click();
  await button(page, 'Show me').click();
  await see('puzzle');
}

export async function studying(guide) {
  for (const part of [review, editors, studies, puzzles]) await part(guide);
}
