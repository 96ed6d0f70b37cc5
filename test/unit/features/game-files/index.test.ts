import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatCode } from '../../../../src/features/sharing/codes.ts';
import { mainGameOf } from '../../../../src/features/studies/annotated-game.ts';
import { findGames, onlyGame } from '../../../../src/features/game-files/index.ts';
import { playFound } from '../../../../src/features/game-files/readings.ts';
import { LARGEST_TEXT_BYTES } from '../../../../src/features/game-files/text.ts';
import { range } from '../../../../src/base/arrays.ts';
import { replay } from '../../../../src/games/play.ts';
import { Random } from '../../../../src/base/random.ts';
import { games } from '../../../../src/games/registry.ts';
import { ok } from '../../../../src/base/result.ts';
import { playOut, setupOf } from '../../helpers.ts';
import { say } from '../../../words.ts';

function parseGameText(text, gameId?) {
  const read = onlyGame(findGames(text, gameId));
  return read.ok ? ok(mainGameOf(read.value)) : read;
}

const gameOf = (gameId, choices, moves) => ({ gameId, setup: setupOf(games[gameId], choices), moves });

/** The first seeded random game of Reversi whose moves suit. */
function reversiGame(choices, suits = (_moves) => true) {
  const start = games.reversi.rules.start(setupOf(games.reversi, { ...choices, passing: 'forced' }));
  for (let seed = 0; ; seed++) {
    const moves = playOut(games.reversi, start, new Random(seed)).map(({ move }) => move);
    if (suits(moves)) return gameOf('reversi', choices, moves);
  }
}

const OTHELLO = gameOf('reversi', { size: 8 }, ['f5', 'd6', 'c3', 'd3']);
const HEX = gameOf('reversi', {}, ['1,-2', '-1,2', 'pass', '2,-1']);
const CONNECT4 = gameOf('connect4', {}, ['4', '4', '5', '3']);
const FILLER = gameOf('filler', { seed: 7 }, []);
const START = '-------- -------- -------- ---O*--- ---*O--- -------- -------- --------';
const ggf = (moves, start = `8 ${START} *`) => `(;GM[Othello]PB[Ann (1)]PW[Bo]TY[8]RE[?]BO[${start}]${moves};)`;

const SPELLINGS = [
  [
    OTHELLO,
    [
      'f5d6c3d3',
      'F5 d6 C3 d3.',
      'f5, d6, c3, d3',
      'f5-d6-c3-d3',
      'f5 – d6 – c3 – d3',
      '1. f5 d6 2. c3 d3',
      '1.f5 2.d6 3.c3 4.d3',
      '1) f5 1... d6 2: c3!? d3 $1',
      '1\tf5\td6\n2\tc3\td3',
      'Black: f5 White: d6\nB c3 W d3',
      'Moves: f5d6\nc3d3',
      'Move 1: f5\nMove 2: d6\nMove 3: c3\nMove 4: d3',
      'f5d6 // so far so good\nc3d3 Black wins 33-31',
      'Last night: f5d6c3d3 (Ann resigned)',
      'https://example.org/board?size=8&moves=f5d6c3d3',
      '["f5","d6","c3","d3"]',
      'ｆ５ｄ６ｃ３ｄ３',
      '「●f5、○d6、●c3・○d3」',
      '[Event "Cup, f5 d6"]\n[Result "33-31"]\n\n1. F5 D6 {then e6\nis weak} 2. C3 D3\n33-31',
      '[Black "Ann"] [White "Bo"] 1. f5 d6 2. c3 d3 1/2-1/2',
      ggf('B[F5//0.01]W[d6/-1.5/2]\nB[c3]W[d3]'),
    ],
  ],
  [
    CONNECT4,
    [
      '4453',
      '4 4 5 3',
      '4,4,5,3',
      '4-4-5-3',
      '4.4.5.3',
      '44 53.',
      '4\n4\n5\n3',
      '[4, 4, 5, 3]',
      '1. 4 4 2. 5 3 1-0',
      '1) 4\n2) 4\n3) 5\n4) 3',
      'Connect 4: 4453',
      'https://example.org/connect4?pos=4453',
    ],
  ],
  [
    HEX,
    [
      '1,-2 -1,2 pass 2,-1',
      '1,-2, -1,2, PA, 2,-1',
      '1, -2\n-1, 2\n--\n2, -1',
      '(1, -2, 1) (-1, 2, -1) Pass (2, -1, -1) 5-7',
      '(1,−2,1)-(−1,2,−1)-ps-(2,\n−1,−1)',
      '1. 1,-2,1 -1,2,-1 2. pass +2,-1,-1',
      '1. (1, -2) 2. (-1, 2) 3. pass 4. (2, -1)',
    ],
  ],
  [FILLER, [formatCode(FILLER)]],
];

const TITLES = [
  'My game',
  'Game 1234',
  'Puzzle #4567, room 123, by user4567',
  'Round: 3',
  'Date: 12/3/2024',
  '2024-12-25',
  '25 December 2024, 14:35',
  '1997 club final: Ann v Bo',
  '3rd game\n--------',
  '# 4453 f5d6',
  '昨日の対局',
];

const DRESSINGS = [
  (text) => `\ufeff${text}\n`,
  (text) => `\r\n\r\n${text.replaceAll('\n', ' \r\n\r\n')}\r\n`,
  (text) => text.replaceAll(' ', '\u00a0').replaceAll('\n', '\r'),
  (text) => `Ann wrote:\n${text.replaceAll(/^/gm, '> ')}\n\nSent from my phone`,
  ...TITLES.map((title) => (text) => `${title}\n${text}`),
];

describe('one game in a text', () => {
  const cases = SPELLINGS.flatMap(([game, texts]) => texts.map((text) => [text, game]));

  it.each(cases)('reads %j, however it is dressed', (text, game) => {
    expect(parseGameText(text)).toEqual(ok(game));
    expect(parseGameText(text, game.gameId)).toEqual(ok(game));
    for (const dressed of DRESSINGS.map((dress) => dress(text)))
      expect(parseGameText(dressed), dressed).toEqual(ok(game));
  });

  it.each(['', 'PA', 'ps', 'pass', '--'])('takes a forced pass written as "%s"', (pass) => {
    const game = reversiGame({ size: 8 }, (moves) => moves.includes('pass'));
    const written = [...game.moves, 'pass'].map((move) => (move === 'pass' ? pass : move));
    for (const separator of ['', ' ', '-', '\n']) {
      expect(parseGameText(written.filter(Boolean).join(separator))).toEqual(ok(game));
    }
    const properties = written.map((move, ply) => move && `${'BW'[ply % 2]}[${move}]`);
    expect(parseGameText(ggf(properties.join('')))).toEqual(ok(game));
  });

  it.each([{ size: 6 }, { size: 10 }, ...range(7).map((index) => ({ radius: index + 3 }))])(
    'tells the board %j from a whole game',
    (choices) => {
      const game = reversiGame(choices);
      expect(parseGameText(game.moves.filter((move) => move !== 'pass').join(' '))).toEqual(ok(game));
    },
  );

  it.each([
    ['Othello 6x6\ne4', gameOf('reversi', { size: 6 }, ['e4'])],
    ['[Radius "3"]\nForced passing\n1,-2', gameOf('reversi', { radius: 3, passing: 'forced' }, ['1,-2'])],
    ['Connect 4\n1,1', gameOf('connect4', {}, ['1', '1'])],
    ['Hex Reversi\n1,1', gameOf('reversi', {}, ['1,1'])],
    ['Not Connect 4, for once\nf5', gameOf('reversi', { size: 8 }, ['f5'])],
    [
      ggf('W[a3]', '6 ------ ------ -*OO-- --*O-- ------ ------ O'),
      gameOf('reversi', { board: ['______', '______', '_XOO__', '__XO__', '______', '______'], turn: 1 }, ['a3']),
    ],
  ])('takes the game and its board from %j', (text, game) => expect(parseGameText(text)).toEqual(ok(game)));

  it.each([
    ['f5d6a1', 'Move 3 (a1): Nothing to flip from there.'],
    ['f5 f5', 'Move 2 (f5): That cell is taken.'],
    ['1. e4 e5', 'Move 1 (e4): That cell is taken.'],
    ['f5d6z9c3', 'Move 3: "z9" is not a cell'],
    ['f5 -- d6', 'Move 2 (pass): You can only pass when'],
    ['f5 d6 oops c3', 'Move 3: "oops" cannot be read'],
    ['f5 d6\noops\nc3', 'Move 3: "oops" cannot be read'],
    ['f5 d6\nc3 oops', 'Move 4: "oops" cannot be read'],
    ['I played f5d6c3d3\nc4', 'cannot be read'],
    ['4483', 'Move 3: "8" is not a column'],
    ['3740', 'Move 4: "0" is not a column'],
    ['4444444', 'Move 7 (4): That column is full.'],
    ['12121213', 'Move 8 (3): The game is over.'],
    ['44x3\n12', 'Move 3: "x3" cannot be read'],
    ['Four in a row, 8x8\n4 5 8', 'another board (8x8)'],
    ['Club night\nf5d6\nBlack: c3\nWhite: Bea', 'could be a player or a move'],
    ['1. 4 4 5. 5 3', '"5." is out of order'],
    ['oops,5,6,3\n4,4', 'cannot be read'],
    ['oops,-2\n-1,2', 'cannot be read'],
    ['Red: 4\nYellow: 5', 'no moves'],
    ['12/25/26\n4453', 'could be a date'],
    ['1,-2 5,5', 'Move 2: "5,5" is not a cell'],
    ['(1, -2, 1) (1, 1, 1)', 'Move 2: "(1, 1, 1)" is no cell: q, r and s must add up to 0.'],
    ['1,-2 -1,-1,2,-1', 'Move 2: "-1,-1,2,-1" cannot be read'],
    ['Radius 12\n1,-2', 'The radius must be a whole number from 1 to 9.'],
    [ggf('B[f5]B[d6]'), "Move 2 (d6): It is the other player's turn."],
    [ggf('B[f5]W[d6]').slice(0, -4), 'Move 2: the GGF record is cut short'],
    [ggf('B[f5]').replace('TY[8]', 'TY[8a]'), 'anti-Othello'],
    [ggf('B[f5]').replace('Othello', 'Chess'), '"chess", not Othello'],
    [ggf('', '8 --O* *'), 'GGF board'],
    [ggf('B[f5]').repeat(2), 'more than one game'],
    ['[Event "a"]\nf5\n\n[Event "b"]\nd6', 'more than one game'],
    ['[FEN "8/8"]\nf5', 'position of its own'],
    ['', 'no moves'],
    ['Dear Ann, how are you?', 'no moves'],
    ['xyz\n'.repeat(10_001), 'the limit is 10000 lines'],
    ['é'.repeat(LARGEST_TEXT_BYTES / 2 + 1), 'the limit is 1 MB'],
  ])('refuses case %#, naming the cause', (text, cause) => expect(say(parseGameText(text).error)).toContain(cause));

  it.each([
    ['1,1', [['1,1'], ['1 1']]],
    ['44 1', [['4 4 1'], ['4 4']]],
    ['7 2', [['7 2'], ['7']]],
    ['37 3\n56 2', [['3 7 3 5 6 2'], ['3 7', '5 6']]],
    ['1 4\n2 4\n3 5', [['1 4 2 4 3 5'], ['4 4 5']]],
    ['1. 445\n2. 331', [['4 4 5 3 3 1'], ['4 4 5', '3 3 1']]],
    ['4,4,5\n3,3,1', [['4 4 5 3 3 1'], ['4 4 5', '3 3 1']]],
    ['f5f6\ne6f4', [['f5 f6 e6 f4'], ['f5 f6', 'e6 f4']]],
  ])('offers each legal reading of %j, and takes none', (text, lines) => {
    const { error, readings } = findGames(text);
    expect(readings.map((each) => each.map((game) => mainGameOf(playFound(game).value).moves.join(' ')))).toEqual(
      lines,
    );
    for (const [first] of lines) expect(say(error)).toContain(`${first})`);
  });

  it('asks for the board when an unfinished game fits several', () => {
    const { moves } = reversiGame({ radius: 7 });
    const beyond = moves.findIndex((move) => move.includes('6'));
    expect(say(parseGameText(moves.slice(0, beyond + 1).join(' ')).error)).toMatch(
      /^Move \d+.*several other boards.*radius/,
    );
  });

  it('holds to the game that is asked for', () => {
    expect(parseGameText('1,1', 'connect4').value.moves).toEqual(['1', '1']);
    expect(say(parseGameText('f5d6', 'connect4').error)).toBe('Move 1: "f5d6" cannot be read as a move.');
    expect(say(parseGameText(formatCode(FILLER), 'reversi').error)).toBe('That is a game of Filler, not of Reversi.');
    expect(say(parseGameText('1234', 'filler').error)).toMatch(/only be read from a game code/);
  });

  it('gives a legal game or a sentence for any jumble', () => {
    const pieces = [
      'f5',
      'd6',
      '4',
      '1,-2',
      '1.',
      '-',
      'pass',
      ' ',
      '\n',
      '(',
      ')',
      '[',
      ']',
      '"',
      'Game',
      ':',
      '(;GM[',
      'PLR1-',
    ];
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), (text) => {
        const { value, error } = parseGameText(text);
        if (value) expect(replay(games[value.gameId], value.setup, value.moves).ok).toBe(true);
        else expect(say(error)).toMatch(/\.$/);
      }),
      { numRuns: 500, seed: 1 },
    );
  });
});
