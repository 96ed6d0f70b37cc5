import { Random } from '../../src/base/random.ts';
import { GAME_IDS, games, isDealt } from '../../src/games/registry.ts';
import { call, startMatch } from '../e2e/support/actions.ts';
import { played, playOut } from '../unit/helpers.ts';
import { inApp, megabytes } from './in-app.ts';
import { progress, report } from './measure.ts';

const GAMES = 200;
/** By then every kind of game has been seen, and the hot code compiled. */
const WARM_GAMES = 50;
const FLAT = 1.1;

/** Makes each move through the bridge as soon as the page has drawn the last. */
async function playInPage(moves) {
  for (const move of moves) {
    const { value } = await window.parlour.call('getMatch');
    const result = await window.parlour.call('play', { move, revision: value.revision });
    if (!result.ok) throw new Error(result.error);
  }
  await new Promise(requestAnimationFrame);
}

async function playGame(page, number) {
  const gameId = GAME_IDS[number % GAME_IDS.length];
  const game = games[gameId];
  const choices = isDealt(gameId) ? { seed: number } : {};
  const moves = playOut(game, played(game, choices).start, new Random(number)).map(({ move }) => move);
  const { me } = await call(page, 'getLogin');
  await call(page, 'startMatch', { gameId, choices, players: [{ kind: 'user', userId: me.id }, { kind: 'guest' }] });
  await page.evaluate(playInPage, moves);
}

/** What is still held after a collection. */
async function liveMemory({ app, page }) {
  const devtools = await page.context().newCDPSession(page);
  await page.waitForTimeout(3000);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  const main = await app.evaluate(() => {
    process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('node:vm').runInNewContext('gc')();
    return process.memoryUsage().heapUsed;
  });
  return { 'main’s heap': main, 'page’s heap and DOM': usedSize + embedderHeapUsedSize };
}

export default () =>
  inApp(async (parlour) => {
    await startMatch(parlour.page, 'connect4', ['me', 'guest']);
    let warm;
    for (let number = 1; number <= GAMES; number++) {
      await playGame(parlour.page, number);
      if (number === WARM_GAMES) warm = await liveMemory(parlour);
      progress(`game ${number} of ${GAMES}`);
    }
    for (const [name, bytes] of Object.entries(await liveMemory(parlour))) {
      report(name, `${megabytes(warm[name])} after ${WARM_GAMES} games, ${megabytes(bytes)} after ${GAMES}`, {
        target: 'flat, within 10%',
        isMet: bytes <= warm[name] * FLAT,
      });
    }
  });
