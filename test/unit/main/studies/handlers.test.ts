import { expect, it } from 'vitest';
import { message } from '../../../../src/base/message.ts';
import { annotatedGameOf, annotatedGameOfFinished, namesIn } from '../../../../src/features/studies/annotated-game.ts';
import { treeOf } from '../../../../src/features/studies/game-tree.ts';
import { games } from '../../../../src/games/registry.ts';
import { clocks, computer, startMain, user } from '../harness.ts';

const GAME = {
  ...annotatedGameOf({ gameId: 'connect4', setup: games.connect4.setupSchema.parse({}), moves: [...'4453'] }),
  names: ['=Ann', null],
  date: '2024-12',
};
const ID = 2 ** 52;
const save = (main, game, studyId = ID, savedId = null) => main.call('saveStudy', { studyId, game, savedId });

async function withStudy() {
  const main = startMain();
  const ada = await main.signUp('Ada');
  await save(main, GAME);
  return { ...main, ada };
}

it('saves a study once, with its changes, and out of the history', async () => {
  const main = await withStudy();
  const tree = treeOf([...'44531']);
  await save(main, { ...GAME, tree });
  expect(await main.call('listStudies', { page: 0 })).toMatchObject({
    total: 1,
    studies: [{ names: ['=Ann', null], date: '2024-12', moveCount: 5 }],
  });
  expect((await main.call('getStudy', { studyId: ID })).game).toEqual({ ...GAME, tree });
  expect((await main.call('listGames', { filter: {}, page: 0 })).games).toEqual([]);
  await main.call('deleteStudy', { studyId: ID });
  expect(main.store.studies.ofUser(main.ada)).toEqual([]);
});

it('finds the study of a game from outside, unless that would hide something', async () => {
  const main = await withStudy();
  await save(main, { ...GAME, tree: { comment: 'Mine', nodes: [...GAME.tree.nodes, { ply: 2, move: '1' }] } });
  const found = async (change) => (await main.call('findStudy', { game: { ...GAME, ...change } }))?.studyId;
  expect(await found({})).toBe(ID);
  expect(await found({ date: '2025' })).toBeUndefined();
  expect(await found({ tree: treeOf([...'4455']) })).toBeUndefined();
  expect(await found({ tree: { ...GAME.tree, comment: 'Theirs' } })).toBeUndefined();
});

it('finds the latest study of a finished game, whose computer is stored as data', async () => {
  const main = await withStudy();
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(main.ada), computer('hard')] });
  await main.call('resign', { seat: 0 });
  const [{ savedId }] = (await main.call('listGames', { filter: {}, page: 0 })).games;
  expect(await main.call('findStudy', { game: savedId })).toBeNull();
  const game = annotatedGameOfFinished(await main.call('getGame', { savedId }));
  await save(main, game, 9, savedId);
  clocks.wall++;
  await save(main, game, 5, savedId);
  const found = await main.call('findStudy', { game: savedId });
  expect(found).toMatchObject({ studyId: 5, savedId, game: { unnamed: [null, { level: 'hard' }] } });
  expect(namesIn(found.game)).toEqual(['Ada', message('cast-ragna')]);
});

it('refuses a variation that cannot be played', async () => {
  const tree = { nodes: [...GAME.tree.nodes, { ply: 2, move: '9' }] };
  await expect(save(await withStudy(), { ...GAME, tree })).rejects.toThrow('Move 2');
});

it('lets nobody else read, change or delete it', async () => {
  const main = await withStudy();
  await main.signUp('Bea');
  const refusal = 'not one of your studies';
  await expect(main.call('getStudy', { studyId: ID })).rejects.toThrow(refusal);
  await expect(save(main, { ...GAME, event: 'Mine' })).rejects.toThrow(refusal);
  await expect(main.call('deleteStudy', { studyId: ID })).rejects.toThrow(refusal);
  expect(await main.call('findStudy', { game: GAME })).toBeNull();
  expect(main.store.studies.get(ID).game).toEqual(GAME);
});

it('knows the code of a game that was played on from given moves, but not a file that says more', async () => {
  const main = startMain();
  const players = [user(await main.signUp('Ada')), { kind: 'guest' }];
  await main.call('startMatch', { gameId: 'connect4', choices: {}, players, moves: [...'4453'] });
  expect(annotatedGameOf(await main.call('analyseMatch')).startPly).toBe(4);
  await main.call('resign', { seat: 0 });
  const [{ savedId }] = (await main.call('listGames', { filter: {}, page: 0 })).games;
  const originalOf = (game) => main.call('findOriginal', { game });
  const copy = annotatedGameOf((await main.call('getGame', { savedId })).game);
  expect(await originalOf(copy)).toBe(savedId);
  expect([await originalOf({ ...copy, tree: treeOf([...'4454']) }), await originalOf(GAME)]).toEqual([null, null]);
});
