import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parseCode } from '../../../../src/features/sharing/codes.ts';
import { callWithFile } from '../family.ts';
import { clocks, computer, GUEST, startMain, storeWin, temporaryFolder, user } from '../harness.ts';

async function linesOf(main, sheet) {
  const file = join(temporaryFolder(), 'sheet.csv');
  await callWithFile(main, file, 'exportSpreadsheet', { sheet });
  const text = readFileSync(file, 'utf8');
  expect([text[0], text.slice(-2)]).toEqual(['\ufeff', '\r\n']);
  return text.slice(1, -2).split('\r\n');
}

const CELLS = [
  ['=1+1', `'=1+1`],
  ['@SUM(A1)', `'@SUM(A1)`],
  ['-2+3', `'-2+3`],
  ['＝2+2', `'＝2+2`],
  ['a;=1+1', `"a;'=1+1"`],
  ['007', `'007`],
  ['3-1', `'3-1`],
  ['1e5', `'1e5`],
  ['TRUE', `'TRUE`],
  ['Lee, "Al"', `"Lee, ""Al"""`],
  ['Zoë שלום', 'Zoë שלום'],
  ['2Pac', '2Pac'],
];

it('writes leaderboards in which every name stays text, without deleted users', async () => {
  clocks.wall = new Date(2030, 0, 15, 18, 5, 9).getTime();
  const main = startMain();
  for (const [index, name] of [...CELLS.map(([typed]) => typed), 'Gone'].entries()) {
    const userId = await main.signUp(name);
    storeWin(main.store, userId, [user(userId), computer('hard')], 1500 + index * 1000);
  }
  await main.call('deleteMe', { password: '' });
  await main.signUp('Ada');
  expect(await linesOf(main, 'leaderboards')).toEqual([
    'Game,Leaderboard,Rank,Player,Seconds,Margin,Moves,Date',
    ...CELLS.map(([, cell], at) => `Connect 4,Against Hard,${at + 1},${cell},${at + 1.5},,7,2030-01-15 18:05:09`),
  ]);
});

it('writes all of a user’s finished games and nobody else’s, each with a code that opens it', async () => {
  clocks.wall = new Date(2030, 0, 15, 18, 5, 9).getTime();
  const main = startMain();
  const [beaId, adaId] = [await main.signUp('=Bea'), await main.signUp('Ada')];
  storeWin(main.store, beaId, [user(beaId), computer('hard')]);
  storeWin(main.store, beaId, [user(beaId), user(adaId)]);
  for (let count = 0; count < 45; count++) storeWin(main.store, adaId, [user(adaId), computer('easy')]);
  await main.call('startMatch', { gameId: 'reversi', choices: {}, players: [user(adaId), computer('easy')] });
  await main.resign();
  await main.call('playAgain');

  const [head, ...rows] = await linesOf(main, 'games');
  expect(head).toBe('Date,Game,Opponent,Seat,Result,Ending,Score,Opponent’s score,Moves,Seconds,Unranked,Code');
  expect(rows).toHaveLength(47);
  expect(rows[0]).toMatch(/^2030-01-15 18:05:09,Connect 4,'=Bea,2,Lost,Played out,,,7,9,,/);
  expect(rows[1]).toContain(',Computer (Easy),1,Won,');
  expect(rows[46]).toContain(',1,Lost,Resigned,3,3,0,0,It was resigned before both had made three moves,');
  expect(parseCode(rows[0].split(',').at(-1)).value.moves.join('')).toBe('1212121');
});

it('says why a game was unranked, and adds no marks to a right-to-left name', async () => {
  const main = startMain();
  const [otherId, adaId] = [await main.signUp('שלום'), await main.signUp('Ada')];
  for (const other of [user(otherId), GUEST]) storeWin(main.store, adaId, [user(adaId), other]);
  const [, ...rows] = await linesOf(main, 'games');
  expect(rows.map((row) => row.split(',').slice(1, -1).join())).toEqual([
    'Connect 4,שלום,1,Won,Played out,,,7,9,',
    'Connect 4,Guest,1,Won,Played out,,,7,9,One player is a guest',
  ]);
});

it('writes a daily leaderboard only for those who may see it', async () => {
  const main = startMain({ wallClock: () => new Date(2030, 0, 15, 12).getTime() });
  await main.signUp('Ada');
  await main.call('playDaily', { gameId: 'filler' });
  const { match } = main.session;
  while (!match.record.ending) main.playMoves([match.game.rules.legalMoves(match.played.state)[0]]);
  expect(await linesOf(main, 'leaderboards')).toContainEqual(
    expect.stringMatching(/^Filler,Daily board of 2030-01-15,1,Ada,0,-?\d+,/),
  );
  await main.signUp('Bea');
  expect((await linesOf(main, 'leaderboards')).join()).not.toContain('Daily');
});
