import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { computer, startMain, user } from '../harness.ts';

async function startSharing() {
  const system = { clipboard: '', chosenFile: null };
  const main = startMain({
    clipboard: { read: async () => system.clipboard, write: async (text) => void (system.clipboard = text) },
    fileDialogs: { chooseToOpen: async () => system.chosenFile },
  });
  const ada = await main.signUp('Ada');
  const start = (gameId) => main.call('startMatch', { gameId, choices: {}, players: [user(ada), computer('hard')] });
  function choose(name, content) {
    system.chosenFile = join(main.folder, name);
    if (content !== undefined) writeFileSync(system.chosenFile, content);
  }
  return { ...main, system, start, choose };
}

const storedMark = (main) => main.database.prepare('SELECT unranked FROM games').pluck().get();

describe('copying', () => {
  it.each([true, false])('a running game unranks it, with its moves or not: %s', async (withMoves) => {
    const main = await startSharing();
    await main.start('filler');
    const [move] = main.session.match.game.rules.legalMoves(main.session.match.played.state);
    main.playMoves([move]);
    await main.call('copyMatch', { withMoves });
    expect(storedMark(main)).toBe('copied');
    const { setup } = main.session.match.record;
    expect(await main.call('pasteGame')).toEqual({ gameId: 'filler', setup, moves: withMoves ? [move] : [] });
  });

  it('gives nothing away if the mark cannot be saved', async () => {
    const main = await startSharing();
    await main.start('filler');
    main.database.pragma('query_only = ON');
    await expect(main.call('copyMatch', { withMoves: false })).rejects.toThrow('Something went wrong inside Parlour.');
    expect(main.system.clipboard).toBe('');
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
    ['too much', '4'.repeat(2 ** 20 + 1), 'the limit is 1 MB'],
  ])('refuses %s', async (_, text, refusal) => {
    const main = await startSharing();
    main.system.clipboard = text;
    await expect(main.call('pasteGame')).rejects.toThrow(refusal);
  });
});

describe('opening a file', () => {
  it('reads what a Windows editor saved, and nothing if none is chosen', async () => {
    const main = await startSharing();
    expect(await main.call('openGameFile')).toBeNull();
    main.choose('game.txt', Buffer.from('\ufeffOur game\r\n1. F5 D6\r\n2. C3\r\n', 'utf16le'));
    expect(await main.call('openGameFile')).toMatchObject({ gameId: 'reversi', moves: ['f5', 'd6', 'c3'] });
  });

  it('refuses a huge file by its size, without reading it', async () => {
    const main = await startSharing();
    main.choose('film.txt', '');
    truncateSync(main.system.chosenFile, 2 ** 32);
    await expect(main.call('openGameFile')).rejects.toThrow('the limit is 1 MB');
  });

  it.each([
    ['gone.txt', undefined, 'it is no longer there'],
    ['.', undefined, 'That is not a file'],
    ['picture.png', Buffer.from([0x89, 0x50, 0x4e, 0x47, 1, 2, 3]), 'That is not a text file'],
  ])('says what is wrong with %s', async (name, content, refusal) => {
    const main = await startSharing();
    main.choose(name, content);
    await expect(main.call('openGameFile')).rejects.toThrow(refusal);
  });
});
