import { expect, it } from 'vitest';
import { parseOlderUsers } from '../../../../src/features/transfer/older-users.ts';
import { decodeText } from '../../../../src/features/game-files/decode.ts';
import { say } from '../../../words.ts';

const read = (text, encoding = 'utf8') => parseOlderUsers(decodeText(Buffer.from(text, encoding)).value);

const USERS = [
  { name: 'Zoë', ms: 83_500 },
  { name: 'Player 2', ms: 47_000 },
  { name: 'Cy', ms: null },
];

it.each([
  ['as the older program wrote it', 'Zoë 83.5\nPlayer 2 47\nCy inf\n'],
  ['from Notepad', '\ufeffZoë 83.5\r\nPlayer 2 47\r\nCy inf\r\n\x1a'],
  ['in UTF-16', '\ufeffZoë 83.5\r\nPlayer 2 47\r\nCy inf', 'utf16le'],
  ['in a Windows code page', 'Zoë 83.5\rPlayer 2 47\rCy inf', 'latin1'],
  ['lined up by hand', '\n  Zoë\t\t83.500 \n\nPlayer 2\u00a0 4.7e1\nCy     Infinity'],
  ['with a decimal comma', 'Zoë 83,5\nPlayer 2 47,0\nCy INF'],
  ['with commas', 'Zoë,83.5\n"Player 2",47\nCy,inf\n,'],
  ['with commas and spaces', 'Zoë, 83.5\nPlayer 2, 47\nCy, inf'],
  ['with semicolons', 'Zoë;83,5;;\nPlayer 2;47;;\nCy;inf;;'],
  ['as one column of a spreadsheet', '"Zoë 83.5",\n"Player 2 47",\n"",\n"Cy inf",'],
])('reads a file %s', (_how, text, encoding = 'utf8') => {
  expect(read(text, encoding)).toEqual({ ok: true, value: { users: USERS, problems: [], merges: [] } });
});

it('gives a player who is listed twice their better time, and says so', () => {
  const { users, problems, merges } = read('zoë inf\nPlayer 2 47\nZoë 83.5\nPLAYER 2 48\nCy inf').value;
  expect([users, problems]).toEqual([USERS, []]);
  expect(merges.map(say)).toEqual([
    'Line 3: Zoë counts as the same player as zoë, who gets the better of the two times.',
    'Line 4: PLAYER 2 counts as the same player as Player 2, who gets the better of the two times.',
  ]);
});

it('leaves out a line of piled-up marks before it normalises any of it', () => {
  const pile = '\u0301\u0316'.repeat(40_000);
  const { users, problems } = read(`Ada 5\nA${pile} 5\nBea 5${pile}`).value;
  expect(users).toEqual([{ name: 'Ada', ms: 5000 }]);
  expect(problems.map(say)).toEqual(Array(2).fill(expect.stringContaining('the limit is 600 characters')));
});

it.each([
  ['High scores', '"scores" is neither a number of seconds nor "inf".'],
  ['Bea', '"Bea" needs both a name and a time.'],
  ['Bea 1:23', '"1:23" is neither a number of seconds nor "inf".'],
  ['Bea -4', '"-4" is neither a number of seconds nor "inf".'],
  ['Bea 0', 'No win takes "0" seconds.'],
  ['Bea 1e999', 'No win takes "1e999" seconds.'],
  ['Bea 1,234', '"1,234" can be read in two ways. Write it with a point or without the comma.'],
  [`${'B'.repeat(25)} 5`, 'A name has at most 24 characters, and this has 25.'],
])('leaves out the line %j, and says why', (line, cause) => {
  const { users, problems } = read(`Ada 5\n\n${line}`).value;
  expect(users).toEqual([{ name: 'Ada', ms: 5000 }]);
  expect(problems.map(say)).toEqual([`Line 3: ${cause}`]);
});

it('refuses a file that is empty, of another kind or too long', () => {
  expect(say(read('\n').error)).toContain('It is empty.');
  expect(say(read('83.5,Ada\n47,Player 2\n90,Bea\ninf,Cy').error)).toContain('That is not a list of lines like');
  expect(read('Ada 5\n'.repeat(1000)).ok).toBe(true);
  expect(say(read('Ada 5\n'.repeat(1001)).error)).toBe('That is too long: the limit is 1000 lines.');
});

it('refuses a file of UTF-8 to which a line in Windows-1252 has been added', () => {
  const mixed = Buffer.concat([Buffer.from('\ufeffZoë 5\r\n'), Buffer.from('José 6\r\n', 'latin1')]);
  expect(say(read(mixed).error)).toContain('Part of that file is in UTF-8 and part is not');
});
