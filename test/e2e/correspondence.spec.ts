import { games } from '../../src/games/registry.ts';
import { button, call, setUpGame, signUp, visit } from './support/actions.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { makeMove } from './support/hands.ts';

const { rules, notation } = games.filler;

/** Sets off a bomb or a skip where it can, and else captures the most. */
function boldMove(state) {
  const worth = (move) => {
    const step = { seat: state.turn, move, ...rules.apply(state, state.turn, move).value };
    return step.effects.captured.length + 100 * notation.events(step).filter((kind) => /bomb|skip/.test(kind)).length;
  };
  return rules.legalMoves(state).toSorted((a, b) => worth(b) - worth(a))[0];
}

async function paste({ app, page }, text) {
  await app.evaluate(({ clipboard }, words) => clipboard.writeText(words), text);
  await page.bringToFront();
  await page.keyboard.press('ControlOrMeta+v');
}

/** Plays until there is a message to send, and gives it as a mail program would quote it. */
async function takeTurn({ app, page }) {
  let view = await call(page, 'getMatch');
  while (!view.far.hasNews) {
    await expect(
      button(page.getByRole('group', { name: 'Colours' }), /./)
        .and(page.locator('[aria-disabled=false]'))
        .first(),
    ).toBeVisible();
    await makeMove(page, view, 'keyboard', boldMove(view.position.state));
    const { revision } = view;
    await expect
      .poll(async () => (view = await call(page, 'getMatch')).revision, { intervals: [20] })
      .toBeGreaterThan(revision);
  }
  await app.evaluate(({ clipboard }) => clipboard.clear());
  await button(page, /^Copy message for/).click();
  const read = () => app.evaluate(({ clipboard }) => clipboard.readText());
  await expect.poll(read, { intervals: [20] }).toContain('PLM1-');
  return (await read()).replaceAll(/.{1,60}/gu, '> $&\n');
}

test('two profiles play a whole game of Advanced Filler by message', async ({ parlour }) => {
  test.slow();
  const [ada, bo] = [await parlour(), await parlour({ seed: 2 })];
  await signUp(ada.page, 'Ada');
  await signUp(bo.page, 'Bo');
  await setUpGame(ada.page, 'Advanced Filler', 'Friend');
  await ada.page.getByLabel('Second player').selectOption({ label: 'Somebody far away, by message' });
  await ada.page.getByLabel('Their name').fill('Bo');
  await button(ada.page, 'Start game').click();
  await ada.page.getByRole('region', { name: 'Moves' }).waitFor();

  const letters = [await takeTurn(ada)];
  await expectAccessible(ada.page);
  await paste(bo, letters[0]);
  await button(bo.page.getByRole('dialog'), 'Bo').click();
  await expect(bo.page.getByText('Your turn')).toBeVisible();
  await paste(bo, letters[0]);
  await bo.page.getByText('You already have that message from Ada').waitFor();

  const historyOf = async ({ page }) => (await call(page, 'getMatch')).history;
  for (let [from, to] = [bo, ada]; !(await call(from.page, 'getMatch')).ending; [from, to] = [to, from]) {
    letters.push(await takeTurn(from));
    if (letters.length === 5) {
      await visit(to.page, 'Play');
      await button(to.page, /Waiting for Ada/).waitFor();
      await expectAccessible(to.page);
      await paste(to, letters[2]);
      await to.page.getByText('That is an old message from Ada').waitFor();
    }
    if (letters.length === 2) {
      await to.app.evaluate(({ clipboard }, words) => clipboard.writeText(words), letters[1]);
      await button(to.page, 'Paste their reply').click();
    } else await paste(to, letters.at(-1));
    await expect.poll(() => historyOf(to), { intervals: [20] }).toEqual(await historyOf(from));
  }

  const [first, second] = [await call(ada.page, 'getMatch'), await call(bo.page, 'getMatch')];
  expect(first.history.flatMap(({ events }) => events)).toEqual(expect.arrayContaining(['bomb', 'skip']));
  expect([first.scores, first.ending]).toEqual([second.scores, second.ending]);
  await [ada, bo][first.ending.winner].page.getByRole('heading', { name: /You win/ }).waitFor();
  await visit(ada.page, 'Profile');
  await ada.page.getByRole('row', { name: /^Bo( [01]){3}$/ }).waitFor();
});
