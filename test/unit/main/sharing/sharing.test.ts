import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { annotatedGameOf, mainGameOf } from '../../../../src/features/studies/annotated-game.ts';
import { setComment } from '../../../../src/features/studies/game-tree.ts';
import { writePgn } from '../../../../src/features/game-files/write.ts';
import { computer, startMain, storeWin, temporaryFolder, user } from '../harness.ts';

async function startSharing() {
  const system = { clipboard: '', chosenFile: null };
  const main = startMain({
    clipboard: { read: async () => system.clipboard, write: async (text) => void (system.clipboard = text) },
    fileDialogs: { chooseToOpen: async () => system.chosenFile, chooseToSave: async () => system.chosenFile },
  });
  const folder = temporaryFolder();
  const ada = await main.signUp('Ada');
  const start = (gameId, isPractice = false) =>
    main.call('startMatch', { gameId, choices: {}, players: [user(ada), computer('hard')], isPractice });
  function choose(name, content) {
    system.chosenFile = join(folder, name);
    if (content !== undefined) writeFileSync(system.chosenFile, content);
  }
  return { ...main, ada, folder, system, start, choose };
}

const storedMark = (main) => main.store.games.summaryOf(main.session.savedId).unranked;

describe('copying', () => {
  it.each([true, false])('a running game of practice, with its moves or not: %s', async (withMoves) => {
    const main = await startSharing();
    await main.start('filler', true);
    const [move] = main.session.match.game.rules.legalMoves(main.session.match.played.state);
    main.playMoves([move]);
    await main.call('copyMatch', { withMoves });
    const { setup } = main.session.match.record;
    expect(mainGameOf((await main.call('pasteGame')).game)).toEqual({
      gameId: 'filler',
      setup,
      moves: withMoves ? [move] : [],
    });
  });

  it('a finished game leaves it ranked', async () => {
    const main = await startSharing();
    await main.start('connect4');
    main.playMoves('1212121');
    await main.call('copyMatch', { withMoves: true });
    expect([storedMark(main), main.system.clipboard.slice(0, 5)]).toEqual([null, 'PLR1-']);
  });

  it('refuses a game that cannot be played', async () => {
    const main = await startSharing();
    const game = { gameId: 'connect4', setup: {}, moves: ['4', '8'] };
    await expect(main.call('copyGame', { game })).rejects.toThrow('Move 2: "8" is not a column');
  });
});

describe('pasting', () => {
  it.each([
    ['nothing', '', 'The clipboard holds no text.'],
    ['an illegal move', 'f5 d6 a1', /Move 3.*flip/],
    ['too much for one game', '4'.repeat(2 ** 20 + 1), 'the limit is 1 MB'],
    ['too much', '4'.repeat(2 ** 22 + 1), 'the limit is 4 MB. Save it as a file'],
  ])('refuses %s', async (_, text, refusal) => {
    const main = await startSharing();
    main.system.clipboard = text;
    await expect(main.call('pasteGame')).rejects.toThrow(refusal);
  });
});

it('refuses dropped files that are too large together', async () => {
  const main = await startSharing();
  const files = ['games.wtb', 'WTHOR.JOU'].map((name) => ({ name, bytes: new Uint8Array(2 ** 23 + 1) }));
  await expect(main.call('dropFiles', { files })).rejects.toThrow('the limit is 16 MB');
});

it('neither opens, stores nor writes a game with more comment than main can take in at once', async () => {
  const main = await startSharing();
  const comment = 'a'.repeat(1000);
  const columns = [...'1234567'];
  const nodes = columns.flatMap((first) => [
    { ply: 1, move: first },
    ...columns.flatMap((second) => [{ ply: 2, move: second }, ...columns.map((move) => ({ ply: 3, move, comment }))]),
  ]);
  const game = { ...annotatedGameOf({ gameId: 'connect4', setup: {}, moves: [] }), tree: { nodes } };
  const refusal = 'at most 200,000 characters in all';
  await expect(main.call('dropGame', { text: writePgn(game) })).rejects.toThrow(refusal);
  await expect(main.call('saveStudy', { studyId: 1, game, savedId: null })).rejects.toThrow(refusal);
  await expect(main.call('saveGame', { game })).rejects.toThrow(refusal);
  expect(['More', ''].map((text) => setComment(game.tree, [], text).ok)).toEqual([false, true]);
});

describe('opening a file', () => {
  it('reads what a Windows editor saved, and nothing if none is chosen', async () => {
    const main = await startSharing();
    expect(await main.call('openGameFile')).toBeNull();
    main.choose('game.txt', Buffer.from('\ufeffOur game\r\n1. F5 D6\r\n2. C3\r\n', 'utf16le'));
    expect(mainGameOf((await main.call('openGameFile')).game)).toMatchObject({
      gameId: 'reversi',
      moves: ['f5', 'd6', 'c3'],
    });
  });

  it('refuses a huge file by its size, without reading it', async () => {
    const main = await startSharing();
    main.choose('film.txt', '');
    truncateSync(main.system.chosenFile, 2 ** 32);
    await expect(main.call('openGameFile')).rejects.toThrow('the limit is 32 MB');
  });

  it.each([
    ['gone.txt', undefined, 'it is no longer there'],
    ['.', undefined, 'That is not a file'],
    ['archive.gz', gzipSync(range(2000).join()), 'That is not a text file'],
  ])('says what is wrong with %s', async (name, content, refusal) => {
    const main = await startSharing();
    main.choose(name, content);
    await expect(main.call('openGameFile')).rejects.toThrow(refusal);
  });
});

describe('a file of many games', () => {
  const pgn = (black, moves) => `[Event "Cup"]\n[Black "${black}"]\n\n${moves} *\n\n`;

  it('is listed with progress, searched, and outlasts a single paste but not a log-out', async () => {
    const main = await startSharing();
    main.choose('cup.pgn', pgn('Ann', '1. f5 d6').repeat(1000) + pgn('Zoë', '1. d3 c3') + pgn('Bo', '1. f5 a1'));
    expect(await main.call('openGameFile')).toEqual({ kind: 'list', fileName: 'cup.pgn' });
    expect(main.events.at(-1)).toEqual({ name: 'readingProgressed', news: { done: 1000, total: 1002 } });
    await main.call('dropGame', { text: '4453' });

    const list = (search, page = 0) => main.call('listFileGames', { search, page });
    const last = {
      rows: [{ index: 1000, names: ['Zoë', null] }, { fault: { code: 'at-written-move' } }],
      total: 1002,
    };
    expect(await list('', 100)).toMatchObject(last);
    expect(
      await Promise.all(['ZOE cup', '1. F5 d6', 'd6'].map(async (search) => (await list(search)).matches)),
    ).toEqual([1, 1000, 0]);
    expect(mainGameOf(await main.call('getFileGame', { index: 1000 })).moves).toEqual(['d3', 'c3']);
    await main.call('logOut');
    await expect(list('')).rejects.toThrow('no longer open');
  });
});

it('adds what a search finds to the studies, once', async () => {
  const main = await startSharing();
  await main.call('dropGame', { text: 'f5d6 Cup\nf5f6 Cup\nd3c3 League\nf5a1 Cup' });
  expect(await main.call('addFileGames', { search: 'cup' })).toEqual({ added: 2, known: 0, unreadable: 1 });
  expect(await main.call('addFileGames', { search: '' })).toEqual({ added: 1, known: 2, unreadable: 1 });
  expect((await main.call('listStudies', { page: 0 })).total).toBe(3);
});

it('opens the reading that is chosen of a text with two', async () => {
  const main = await startSharing();
  const { readings } = await main.call('dropGame', { text: 'f5f6\ne6f4' });
  expect(readings.map(({ game, count }) => [game.moves.join(''), count])).toEqual([
    ['f5f6e6f4', 1],
    ['f5f6', 2],
  ]);
  expect(await main.call('chooseReading', { index: 1 })).toEqual({ kind: 'list', fileName: null });
});

describe('a file on the command line', () => {
  it('is found from where the command was given, and opened once', async () => {
    const main = await startSharing();
    main.choose('saved', '4453');
    main.inbox.receiveArguments(['--no-sandbox', 'saved'], main.folder);
    expect(await main.call('takeInbox')).toEqual([{ kind: 'file' }]);
    expect([(await main.call('openHandedFile')).kind, await main.call('openHandedFile')]).toEqual(['game', null]);
  });
});

describe('saving as PGN', () => {
  it('writes all of my games, with their players, so that they open again', async () => {
    const main = await startSharing();
    main.choose('mine.pgn');
    await expect(main.call('saveMyGames')).rejects.toThrow('no finished games');
    for (let game = 0; game < 21; game++) storeWin(main.store, main.ada, [user(main.ada), computer('hard')]);
    expect(await main.call('saveMyGames')).toBe('mine.pgn');
    await main.call('openGameFile');
    const { rows, total } = await main.call('listFileGames', { search: 'ada', page: 2 });
    expect([total, rows]).toMatchObject([21, [{ names: ['Ada', 'Hard'], winner: 0, moveCount: 7 }]]);
  });

  it('writes one game with its variations, and no game that cannot be played', async () => {
    const main = await startSharing();
    const { game } = await main.call('dropGame', { text: '1. f5 d6 (1... f6 {Odd})' });
    main.choose('one.pgn');
    await main.call('saveGame', { game });
    expect(readFileSync(main.system.chosenFile, 'utf8')).toContain('1. f5 d6 (1... f6 {Odd}) *');
    await expect(main.call('saveGame', { game: { ...game, setup: { size: 6 } } })).rejects.toThrow('Move 1');
  });
});
