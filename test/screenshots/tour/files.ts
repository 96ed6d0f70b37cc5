// What comes from outside: a file of many games, a screenshot, and a game by message.
import { button, call, playMoves, setUpGame, startMatch, visit } from '../../e2e/support/actions.ts';
import { dropScreenshot } from '../../e2e/support/screenshot.ts';
import { offerFile } from './guide.ts';

const PHONE_BOARD = ['62435131', '35612465', '46251324', '13546213', '25134656', '34625142', '12453631'];

const pgn = (moves) => `[Event "Ada 2024"]\n[Date "2024.03.09"]\n[Black "Ada"]\n[White "Player 2"]\n\n${moves} 1-0\n\n`;

export async function files(guide) {
  const { page, see, seeDialog } = guide;
  await offerFile(
    guide,
    '2024.pgn',
    pgn('1. f5 d6') + pgn('1. f5 a1') + pgn('1. f5 d6 2. c3 d3 (2... g5) 3. c4').repeat(30),
  );
  await visit(page, 'Games');
  await button(page, 'Open a file').click();
  const games = page.getByRole('list', { name: 'Games in the file' }).getByRole('button');
  await games.first().waitFor();
  await see('file');
  await games.nth(1).click();
  await button(page, 'Review this game').waitFor();
  await see('review-offer');

  await offerFile(guide, 'two.txt', 'f5f6\ne6f4');
  await visit(page, 'Games');
  await seeDialog('two-readings', button(page, 'Open a file'));

  await dropScreenshot(page, PHONE_BOARD, 'image/png');
  await page.getByRole('heading', { name: 'Is this your board?' }).waitFor();
  await see('screenshot');

  const { me } = await call(page, 'getLogin');
  const players = [
    { kind: 'user', userId: me.id },
    { kind: 'guest', name: 'Player 2' },
  ];
  await startMatch(page, 'connect4', [], {}, undefined, { players, occasion: 'correspondence' });
  await playMoves(page, ['4']);
  await button(page, /^Copy message/).waitFor();
  await see('by-message');
  await visit(page, 'Play');
  await page.getByRole('list', { name: 'By message' }).waitFor();
  await see('home-by-message');
  await setUpGame(page, 'Connect 4', 'Friend');
  await page.getByLabel('Second player').selectOption({ label: 'Somebody far away, by message' });
  await see('setup-by-message');
}
