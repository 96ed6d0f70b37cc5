import { expect, it } from 'vitest';
import { annotatedGameOf } from '../../../../src/features/studies/annotated-game.ts';
import { treeOf } from '../../../../src/features/studies/game-tree.ts';
import { startMain, takeOverClocks } from '../harness.ts';

const GAME = {
  ...annotatedGameOf({ gameId: 'connect4', setup: {}, moves: [...'4453'] }),
  names: ['=Ann', null],
  date: '2024-12',
};
const keep = (main, game, keptId = null) => main.call('keepGame', { keptId, game, savedId: null });

async function withKeptGame() {
  takeOverClocks();
  const main = startMain();
  await main.signUp('Ada');
  return { main, keptId: await keep(main, GAME) };
}

it('keeps a game once, with its changes, and out of the history', async () => {
  const { main, keptId } = await withKeptGame();
  const tree = treeOf([...'44531']);
  expect(await keep(main, { ...GAME, tree }, keptId)).toBe(keptId);
  expect(await main.call('listKeptGames', { page: 0 })).toMatchObject({
    total: 1,
    games: [{ names: ['=Ann', null], date: '2024-12', moveCount: 5 }],
  });
  expect(await main.call('getKeptGame', { keptId })).toMatchObject({ game: { tree }, review: null });
  expect((await main.call('listGames', { filter: {}, page: 0 })).games).toEqual([]);
});

it('refuses a variation that cannot be played', async () => {
  const { main } = await withKeptGame();
  const tree = { nodes: [...GAME.tree.nodes, { ply: 2, move: '9' }] };
  await expect(keep(main, { ...GAME, tree })).rejects.toThrow('Move 2');
});

it('lets nobody else read, change or delete it', async () => {
  const { main, keptId } = await withKeptGame();
  await main.signUp('Bea');
  await expect(main.call('getKeptGame', { keptId })).rejects.toThrow('not one of your kept games');
  expect(await keep(main, { ...GAME, event: 'Mine' }, keptId)).not.toBe(keptId);
  await main.call('deleteKeptGame', { keptId });
  expect(main.store.keptGames.find(1, keptId).game.event).toBeNull();
});
