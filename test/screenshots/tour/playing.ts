// Setting a game up, playing it, the questions that it can bring, and its result.
import { button, call, playMoves, region, setUpGame, startGame, startMatch, visit } from '../../e2e/support/actions.ts';
import { menuItem, pressing } from './guide.ts';
import { playOn } from './moves.ts';

const DRAWN_CONNECT4 = '257771314744647214154617633623313656555222';

async function againstComputer({ page, see, seeDialog }) {
  await setUpGame(page, 'Connect 4', 'Watch');
  await see('setup-watch');
  await setUpGame(page, 'Advanced Filler', 'Play the computer', ['Custom']);
  await page.getByText('More options').click();
  await page.getByLabel('Clock').selectOption('Custom');
  await see('setup-custom');
  await setUpGame(page, 'Advanced Filler');
  await see('setup');
  await startGame(page, 'Advanced Filler', 'Play the computer', ['Hard']);
  await playOn(page, 'hard', 14);
  await see('filler');
  await seeDialog('resign', await pressing(button(page, 'More'), menuItem(page, 'Resign')));
  await seeDialog('keys', () => page.keyboard.press('?'));
  await button(page, 'More').click();
  await see('game-menu');
  await page.keyboard.press('Escape');
  await button(page, 'Pause').click();
  await button(page, 'Resume game').waitFor();
  await see('paused');
  await button(page, 'Resume game').click();
  await playOn(page, 'medium');
  await see('result');
}

async function betweenUsers({ page, see, seeDialog }) {
  await setUpGame(page, 'Connect 4', 'Friend');
  await page.getByLabel('Second player').selectOption('Player 2');
  await page.getByText('More options').click();
  await page.getByLabel('Clock').selectOption({ label: 'Steady: 10 min, plus 5 s a move' });
  await button(page, 'Start game').click();
  await region(page, 'Moves').waitFor();
  await playMoves(page, DRAWN_CONNECT4.slice(0, 12));
  await see('connect4-with-clocks');
  await seeDialog('take-back', button(page, 'Undo'));
  await playMoves(page, DRAWN_CONNECT4.slice(12));
  await region(page, 'A draw').waitFor();
  await see('result-draw');

  await button(page, 'More').click();
  await button(page, 'Analyse').click();
  await region(page, 'Values').waitFor();
  for (let back = 0; back < 4; back++) await page.keyboard.press('ArrowLeft');
  await page.locator('.tag.draw').first().waitFor();
  await see('analysis-draw');
}

async function withGuest({ page, see, seeDialog }) {
  await setUpGame(page, 'Reversi', 'Friend', ['Square']);
  await seeDialog('handicap', button(page, 'Even it up'));
  await button(page, 'Even it up').click();
  await page.getByLabel('Head start').selectOption('2 corners');
  await button(page.locator('parlour-dialog'), 'Even it up').click();
  await see('setup-friend');
  await button(page, 'Start game').click();
  await region(page, 'Moves').waitFor();
  await playOn(page, 'medium', 9);
  await button(page, /^Hint/).click();
  await page.getByRole('gridcell', { name: /suggested/ }).waitFor();
  await see('reversi-evened-up');
  await call(page, 'resign', { seat: 1 });
  await region(page, 'Ada wins').waitFor();
  await see('result-evened-up');

  await startMatch(page, 'reversi', ['me', 'guest']);
  await playOn(page, 'easy', 20);
  const legalCell = page.getByRole('gridcell', { name: /flips \d/i });
  await legalCell.first().click();
  await see('reversi');
}

async function home({ page, see, seeDialog }) {
  await startGame(page, 'Advanced Filler');
  await playOn(page, 'medium', 4);
  await visit(page, 'Play');
  await button(page, /^Resume .*Reversi/).waitFor();
  await see('home');
  await seeDialog('give-up', button(region(page, 'Reversi'), /^Play /));
  await seeDialog('calendar', button(page, /^Calendar of past boards/));
  await button(region(page, 'Advanced Filler'), /^Robots/).click();
  await button(page, 'Move second').waitFor();
  await see('ladder');
}

export async function playing(guide) {
  for (const part of [againstComputer, withGuest, betweenUsers, home]) await part(guide);
}
