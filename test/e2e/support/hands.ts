// How a person makes a move in each game, with the mouse and with the keyboard.
import { colourName } from '../../../src/games/filler/pieces.ts';
import { games } from '../../../src/games/registry.ts';
import { geometryOf } from '../../../src/games/reversi/geometry.ts';
import { say } from '../../words.ts';
import { button } from './actions.ts';

/** The element that has the focus, inside whatever shadow roots. */
const focused = (page) => page.locator(':focus').last();

/** Presses Tab until `target` has the focus. */
export async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; !(await target.evaluate((element) => element.matches(':focus'))); presses++) {
    if (presses > 80) throw new Error(`Tab never reaches ${target}.`);
    await page.keyboard.press('Tab');
  }
}

export async function pressByKeyboard(page, target) {
  await tabTo(page, target);
  await page.keyboard.press('Enter');
}

async function arrowTo(page, { rows }, cell) {
  const rowOf = (wanted) => rows.findIndex((row) => row.includes(wanted));
  for (let key = 'ArrowUp'; key;) {
    await page.keyboard.press(key);
    const at = Number(await focused(page).getAttribute('data-cell'));
    const [back, on] = rowOf(at) === rowOf(cell) ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
    key = at === cell ? null : at > cell ? back : on;
  }
}

const pressMove = (page, move) => page.keyboard.press(move);
const gridCell = (page, cell) => page.getByRole('gridcell').nth(cell);

const HANDS = {
  filler: {
    mouse: (page, move) => button(page, new RegExp(`^${say(colourName(Number(move), {}))},`)).click(),
    keyboard: pressMove,
  },
  reversi: {
    async mouse(page, move, state) {
      await gridCell(page, geometryOf(state).cellNamed.get(move)).click();
      if (state.shape === 'hex') await button(page, 'Place').click();
    },
    async keyboard(page, move, state) {
      await arrowTo(page, geometryOf(state), geometryOf(state).cellNamed.get(move));
      await page.keyboard.press('p');
    },
  },
  connect4: {
    mouse: (page, move) => gridCell(page, Number(move) - 1).click(),
    keyboard: pressMove,
  },
};

/** Makes `move` in the match of `view`, by 'mouse' or 'keyboard'. */
export const makeMove = (page, view, hand, move) => HANDS[view.gameId][hand](page, move, view.position.state);

/** For `playToEnd`: a player who always makes the first legal move. */
export const firstLegalMove = (page, hand) => (view) =>
  makeMove(page, view, hand, games[view.gameId].rules.legalMoves(view.position.state)[0]);
