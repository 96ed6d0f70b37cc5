import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../../../src/base/days.ts';
import { formatLetterCode, parseLetters } from '../../../../src/features/correspondence/letter.ts';
import { say } from '../../../words.ts';
import { exportFrom, importInto } from '../family.ts';
import { clocks, startMain, user } from '../harness.ts';

async function startHome(name) {
  let copied = '';
  const main = startMain({ clipboard: { writeMessage: async (said) => void (copied = say(said)) } });
  const id = await main.signUp(name);
  const view = () => main.call('getMatch');
  const copy = () => main.call('copyLetter').then(() => copied);
  return {
    ...main,
    id,
    view,
    copy,
    async send(...moves) {
      for (const move of moves) await main.call('play', { move, revision: (await view()).revision });
      return copy();
    },
    paste: (text, isMine = true) => main.call('openLetter', { text, isMine }),
    moves: async () => (await view()).history.map(({ move }) => move).join(' '),
    statuses: async () => (await main.call('listGamesByMessage')).map(({ status }) => status),
    start: (gameId, choices = {}, other = { kind: 'guest', name: 'Bo' }) =>
      main.call('startMatch', { gameId, choices, players: [user(id), other], occasion: 'correspondence' }),
  };
}

/** Ada has played the first move and Bo the second, whose letter is on its way. */
async function opened() {
  const [ada, bo] = [await startHome('Ada'), await startHome('Robert')];
  await ada.start('connect4');
  const first = await ada.send('4');
  await bo.paste(first);
  return { ada, bo, first, reply: await bo.send('5') };
}

const fullWidth = (symbol) => String.fromCharCode(symbol.charCodeAt(0) + 0xfee0);
const forged = (text, change) => formatLetterCode({ ...parseLetters(text)[0].value, ...change });
const withMoves = (text, moves) => forged(text, { game: { gameId: 'connect4', setup: {}, moves: [...moves] } });

describe('a letter', () => {
  it('is a line of words, the board and a code that never changes its meaning', async () => {
    const lines = (await opened()).reply.split('\n');
    expect([lines[0], lines[6]]).toEqual([
      'Connect 4: Ada – Robert. Your move, Ada! Paste all of this into Parlour.',
      '⚪⚪⚪🔴🟡⚪⚪',
    ]);
    const game = { gameId: 'connect4', setup: {}, moves: ['4', '5'] };
    expect(parseLetters('PLM1-Y1C53-M3X6N-A9S80-TNW6V-TT02C-00000-7DTD0')[0].value).toEqual({
      key: 7,
      from: 1,
      names: ['Zoë', '太郎'],
      game,
      resigns: true,
    });
  });

  it('asks whom it is for the first time, and brings each position on the way', async () => {
    const [ada, bo] = [await startHome('Ada'), await startHome('Robert')];
    await ada.start('connect4');
    const first = await ada.send('4');
    expect(await bo.paste(first, false)).toMatchObject({ kind: 'question', from: 'Ada', to: 'Bo', userIds: [bo.id] });
    expect(await bo.statuses()).toEqual([]);
    expect((await bo.paste(first)).before.map(({ position }) => position.ply)).toEqual([0]);
    expect(await ada.paste(await bo.send('5'), false)).toMatchObject({ kind: 'opened' });
    expect([await ada.moves(), (await ada.view()).unranked]).toEqual(['4 5', 'by-message']);
  });

  it.each([
    ['wrapped and quoted', (text) => text.replaceAll(/.{1,17}/gu, '>> $&\r\n')],
    ['in lower case, with other dashes', (text) => text.toLowerCase().replaceAll('-', '–')],
    ['marked up', (text) => `**${text.replaceAll('-', '\\-\u200b')}** Good luck`],
    ['copied from a chat with its neighbours', (text) => `[21:04, 15/01/2030] Bo: ${text}\n[21:05] Bo: 2 to go 😀`],
    ['on one line, in full width', (text) => text.replaceAll('\n', ' ').replaceAll(/[!-~]/g, fullWidth)],
    ['in a mail’s source', (text) => text.replaceAll(/.{20}/gu, '$&=\r\n')],
    [
      'hyphenated, with no-break marks',
      (text) => text.replaceAll('-', '\u2011\u00a0').replaceAll(/\w{3}/g, '$&\u00ad'),
    ],
    [
      'only its code, typed out',
      (text) =>
        text
          .split('\n')
          .at(-1)
          .replaceAll(/(?<!PLM1)-/g, ' ')
          .replaceAll('0', 'o'),
    ],
    ['under the one that it answers', (text, first) => `${first}\n\n${text}`],
    ['above one that is cut short', (text, first) => `${text}\n> ${first.slice(0, -9)}`],
  ])('is read when it is %s', async (_, mangle) => {
    const { ada, first, reply } = await opened();
    await ada.paste(mangle(reply, first));
    expect(await ada.moves()).toBe('4 5');
  });

  it('changes nothing if it is not the next, and says why', async () => {
    const { ada, first, reply } = await opened();
    await ada.paste(reply);
    await expect(ada.paste(reply)).rejects.toThrow('You already have that message');
    await ada.send('4');
    for (const [text, why] of [
      [first, 'your own message'],
      [reply, 'an old message'],
      [withMoves(reply, '4611'), 'gone another way'],
      [withMoves(reply, '454111'), 'moves of yours'],
      [`${withMoves(reply, '4541').slice(0, -3)}\n${first}`, 'damaged'],
    ]) {
      await expect(ada.paste(text)).rejects.toThrow(why);
    }
    expect(await ada.moves()).toBe('4 5 4');
  });

  it('waits for its own user, whoever is logged in', async () => {
    const { ada, reply } = await opened();
    await ada.call('logOut');
    expect(await ada.paste(reply)).toMatchObject({ kind: 'question', userIds: [ada.id] });
    await ada.signUp('Cy');
    expect(await ada.paste(reply)).toMatchObject({ kind: 'question', userIds: [ada.id] });
  });

  it('passes for a player who cannot move', async () => {
    const [ada, bo] = [await startHome('Ada'), await startHome('Bo')];
    await ada.start('reversi', { size: 8 });
    for (const [ply, move] of 'c4 c3 f5 b4 a4 a5 b2'.split(' ').entries()) {
      const [from, to] = ply % 2 === 0 ? [ada, bo] : [bo, ada];
      await to.paste(await from.send(move));
    }
    await expect(bo.send('a3')).rejects.toThrow('nothing new to send');
    await bo.pass(1000);
    await ada.paste(await bo.send('c1'));
    expect(await ada.moves()).toMatch(/a3 pass c1$/);
  });
});

describe('a game by message', () => {
  it('lets nobody move, resign or undo for the other', async () => {
    const { ada } = await opened();
    await expect(ada.send('1')).rejects.toThrow('Paste their message');
    await expect(ada.call('resign', { seat: 1 })).rejects.toThrow('Paste their message');
    await expect(ada.call('undo')).rejects.toThrow('cannot be taken back');
    await expect(ada.start('connect4', {}, { kind: 'guest' })).rejects.toThrow('Give the name');
  });

  it('is one of many, with those to move first', async () => {
    const { ada, reply } = await opened();
    await ada.paste(reply);
    await ada.start('connect4');
    await ada.send('1');
    expect([await ada.statuses(), await ada.call('listUnfinished')]).toEqual([['your-move', 'waiting'], []]);
  });

  it('takes a resignation that crossed a move, which can still be sent after leaving the board', async () => {
    const { ada, bo } = await opened();
    await ada.call('resign', { seat: 0 });
    await ada.start('connect4');
    const [, { savedId }] = await ada.call('listGamesByMessage');
    await ada.call('openGameByMessage', { savedId });
    await bo.paste(await ada.copy());
    expect([await ada.statuses(), await bo.statuses()]).toEqual([['your-move', 'lost'], ['won']]);
    const { correspondents } = await bo.call('getProfile', { gameId: 'connect4' });
    expect(correspondents).toEqual([{ name: 'Ada', tally: { wins: 1, draws: 0, losses: 0 } }]);
  });

  it.each([true, false])('has one rematch, on a new deal, whether both ask for it or not: %s', async (bothAsk) => {
    const [ada, bo] = [await startHome('Ada'), await startHome('Robert')];
    await ada.start('filler');
    const { colours } = (await ada.view()).position.state;
    await ada.call('resign', { seat: 0 });
    await bo.paste(await ada.copy());
    for (const home of bothAsk ? [ada, bo] : [bo]) await home.call('rematchByMessage');
    const { match } = bo.session;
    expect(match.played.state.colours).not.toEqual(colours);
    await ada.paste(await bo.send(match.game.rules.legalMoves(match.played.state)[0]), false);
    expect(await ada.call('listGamesByMessage')).toMatchObject([
      { status: 'your-move', opponent: { name: 'Bo' } },
      { status: 'lost' },
    ]);
    expect((await ada.view()).position.state).toEqual((await bo.view()).position.state);
  });
});

describe('on a second computer', () => {
  const bring = async (from, to) => importInto(to, await exportFrom(from));

  it('a game goes on after an import, and comes back as one', async () => {
    const { ada, bo, reply } = await opened();
    const laptop = await startHome('Ada');
    await bring(ada, laptop);
    await laptop.paste(reply, false);
    await bo.paste(await laptop.send('4'));
    const next = await bo.send('5');
    await expect(ada.paste(next)).rejects.toThrow('another computer');
    await bring(laptop, ada);
    await ada.paste(next, false);
    expect([await ada.moves(), await ada.statuses()]).toEqual(['4 5 4 5', ['your-move']]);
  });

  it.each(['1', '2'])('a reply finds the one of two different moves that was sent: %s', async (sent) => {
    const { ada, bo, reply } = await opened();
    await ada.paste(reply);
    const laptop = await startHome('Ada');
    await bring(ada, laptop);
    await laptop.call('openGameByMessage', { savedId: ada.session.savedId });
    const letters = { 1: await ada.send('1'), 2: await laptop.send('2') };
    await bring(laptop, ada);
    await bo.paste(letters[sent]);
    await ada.paste(await bo.send('7'));
    expect([await ada.moves(), await ada.statuses()]).toEqual([`4 5 ${sent} 7`, ['your-move']]);
  });

  it('a game that was pasted on both is listed and counted once', async () => {
    const { ada, bo, first } = await opened();
    const laptop = await startHome('Robert');
    await laptop.paste(first);
    await bring(laptop, bo);
    expect(await bo.statuses()).toEqual(['waiting']);
    await expect(bo.paste(first)).rejects.toThrow('an old message');

    await ada.call('resign', { seat: 0 });
    for (const home of [bo, laptop]) await home.paste(await ada.copy());
    await bring(laptop, bo);
    const { correspondents } = await bo.call('getProfile', { gameId: 'connect4' });
    expect([await bo.statuses(), correspondents[0].tally.wins]).toEqual([['won'], 1]);
    clocks.wall += 8 * DAY_MS;
    expect(await bo.statuses()).toEqual([]);
  });
});
