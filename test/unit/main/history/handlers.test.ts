import { expect, it } from 'vitest';
import { GAMES_PER_PAGE } from '../../../../src/features/history/calls.ts';
import { newRecord } from '../../../../src/features/play/new-record.ts';
import { games as registry } from '../../../../src/games/registry.ts';
import { clocks, computer, GUEST, startMain, storeWin, user } from '../harness.ts';

const { levels } = registry.connect4.ladder;
const list = (main, filter = {}, page = 0) => main.call('listGames', { filter, page });
const idsIn = ({ games }) => games.map(({ savedId }) => savedId);

async function withGames() {
  const main = startMain();
  const bea = await main.signUp('Bea');
  const ada = await main.signUp('Ada');
  const ended = (gameId, players, winner) =>
    main.store.games.addInPlace(ada, {
      ...newRecord({ gameId, choices: {}, players }, 1, 1000),
      ending: { how: 'resigned', winner },
    });
  const ids = {
    wonAgainstHard: storeWin(main.store, ada, [user(ada), computer('hard')]),
    lostToEasy: storeWin(main.store, ada, [computer('easy'), user(ada)]),
    lostToBea: storeWin(main.store, bea, [user(bea), user(ada)]),
    drewWithGuest: ended('reversi', [GUEST, user(ada)], 'draw'),
    watched: ended('filler', [computer('hard'), computer('hard')], 0),
    beasOwn: storeWin(main.store, bea, [user(bea), computer('hard')]),
    beaWatched: storeWin(main.store, bea, [computer('easy'), computer('hard')]),
  };
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(ada), computer('hard')] });
  return { main, ids: { ...ids, unfinished: main.session.savedId } };
}

it.each([
  [{}, ['watched', 'drewWithGuest', 'lostToBea', 'lostToEasy', 'wonAgainstHard']],
  [{ gameId: 'filler' }, ['watched']],
  [{ outcome: 'won' }, ['wonAgainstHard']],
  [{ outcome: 'lost' }, ['lostToBea', 'lostToEasy']],
  [{ outcome: 'drawn' }, ['drewWithGuest']],
  [{ opponent: levels.hard }, ['wonAgainstHard']],
  [{ opponent: 'person' }, ['drewWithGuest', 'lostToBea']],
  [{ gameId: 'connect4', outcome: 'lost', opponent: levels.easy }, ['lostToEasy']],
  [{ gameId: 'reversi', outcome: 'won', opponent: undefined }, []],
])('lists the user’s own finished games that fit %j', async (filter, names) => {
  const { main, ids } = await withGames();
  const page = await list(main, filter);
  expect([idsIn(page), page.total]).toEqual([names.map((name) => ids[name]), names.length]);
});

it('gives a game only to those who had a part in it, once it is over', async () => {
  const { main, ids } = await withGames();
  expect(await main.call('getGame', { savedId: ids.lostToBea })).toMatchObject({
    name: { code: 'game-connect4' },
    seats: [{ name: 'Bea' }, { name: 'Ada' }],
    game: { gameId: 'connect4', moves: '1212121'.split('') },
    review: null,
  });
  for (const savedId of [ids.beasOwn, ids.beaWatched, ids.unfinished, 999]) {
    await expect(main.call('getGame', { savedId })).rejects.toThrow('That is not one of your finished games.');
  }
  await main.call('logOut');
  await expect(list(main)).rejects.toThrow('Log in first.');
});

it('pages through both seats’ games by when they ended, with none twice or missing', async () => {
  const main = startMain();
  const ada = await main.signUp('Ada');
  const ids = Array.from({ length: 2 * GAMES_PER_PAGE + 3 }, (_, index) => {
    clocks.wall -= 1000;
    return storeWin(main.store, ada, index % 3 === 0 ? [user(ada), GUEST] : [GUEST, user(ada)]);
  });
  const pages = await Promise.all([0, 1, 2, 3].map((page) => list(main, {}, page)));
  expect(pages.map(({ games }) => games.length)).toEqual([GAMES_PER_PAGE, GAMES_PER_PAGE, 3, 0]);
  expect(pages.flatMap(idsIn)).toEqual(ids);
});
