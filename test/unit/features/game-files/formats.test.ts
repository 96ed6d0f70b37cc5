import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { annotatedGameSchema, mainGameOf } from '../../../../src/features/studies/annotated-game.ts';
import { formatCode } from '../../../../src/features/sharing/codes.ts';
import { mainLine, replayTree } from '../../../../src/features/studies/game-tree.ts';
import { findGames, findGamesInFile, MOST_GAMES, onlyGame } from '../../../../src/features/game-files/index.ts';
import { playFound } from '../../../../src/features/game-files/readings.ts';
import { writePgn } from '../../../../src/features/game-files/write.ts';
import { games } from '../../../../src/games/registry.ts';
import { say } from '../../../words.ts';

const readAll = (found) => unwrap(found).map((read) => unwrap(playFound(read)));
const read = (text) => unwrap(onlyGame(findGames(text)));
const linesOf = (text) => readAll(findGames(text)).map(({ tree }) => mainLine(tree).join(''));
const refusalOf = (found) => say(found.ok ? found.value.map(playFound).find(({ ok }) => !ok).error : found.error);

const CORNER = `X${'-'.repeat(26)}OX------XO${'-'.repeat(27)}`;
const CORNER_ROWS = CORNER.replaceAll('-', '_').match(/.{8}/g);

const QUEST = JSON.stringify({
  gtype: 'reversi',
  players: [{ name: 'Ann' }, { name: 'c3' }],
  position: { startPos: 'f5d6', moves: [{ m: 'c3' }, { m: 'd3' }, { s: 'LOSE:RESIGN' }] },
});
/** From the corner board, whose mask has its top bit set, White plays f4. */
const EGAROUCID = `{"5": {"board_player": ${2n ** 36n + 2n ** 27n}, "board_opponent": ${2n ** 63n + 2n ** 35n + 2n ** 28n},
  "player": 1, "policy": -1}, "6": {"board_player": 0, "board_opponent": 0, "player": 0, "policy": 34},
  "7": {"board_player": 0, "board_opponent": 0, "player": 1, "policy": 26}, "black_player": "Ann", "white_player": "Bo"}`;
const SENSEI = 'f5d6\nRound: 2\nBlack: c3\nWhite: Bo\nYear: 2024\nBlack disks: 24\nWhite disks: 40\nNotes: Try\nf6';
const TABLE = 'Our games\nNo;Red;Yellow;Day;Moves\n123;"Ann; Jr";Bo;25.12.2024;4453\n;;;;\n124;Bo;Cy;;"3 3 1"';

function wthor(...records) {
  const header = [20, 26, 1, 1, records.length, 0, 0, 0, 0, 0, 0xea, 7, 8, 0, 22, 0];
  return Uint8Array.from([...header, ...records.flatMap((record) => range(68).map((index) => record[index] ?? 0))]);
}

describe('what other programs write', () => {
  it.each([
    ['4455667 11', ['4455667']],
    ['445\t-3', ['445']],
    ['44 0', ['44']],
    ['4 4', ['44']],
    ['4453 2\n17 3\n6 -1', ['4453', '17', '6']],
    ['Openings\n4453 Sunday\n1122 Monday', ['4453', '1122']],
    ['id,moves,result\n90,4453,1\n91,1122,0', ['4453', '1122']],
    ['44\n53', ['4453']],
    ['Game 1: f5d6\nGame 2: d3c3', ['f5d6', 'd3c3']],
    ['3310 4\n2053 -1', ['4421', '3164']],
    ['moves\ttranscript\n2\tf5d6\n2\td3c3', ['f5d6', 'd3c3']],
    ['| id | moves |\n|---|---|\n| 1 | 4453 |\n| 2 | 1122 |', ['4453', '1122']],
    ['1,Ann,4453\n2,Bo,1122', ['4453', '1122']],
    ['id,moves\n1,4453.0\nTotal,4453', ['4453']],
    ['move,black,white\n1,f5,d6\n2,c3,d3', ['f5d6c3d3']],
    [`[${QUEST},${QUEST}]`, ['f5d6c3d3', 'f5d6c3d3']],
    ['[Event "A"]\n1. f5 d6\n2. c3 --\n3. -- --\n64-0', ['f5d6c3']],
    ['[Event "A"]\n1 f5 {a { b} d6 (1 f6) 2 c3 ; [Event "B"]\n*', ['f5d6c3']],
    ['(;GM[2];B[c4];W[c3];B[f5];W[b4];B[a4];W[a5];B[b2];W[a3];B[@@@@])', ['c4c3f5b4a4a5b2a3pass']],
    ['Game 3: 4453', ['4453']],
    ['3340', ['4451']],
    ['Columns from 0\n3342', ['4453']],
    ['3340\n3342', ['4451', '4453']],
    ['D D E C', ['4453']],
    ['d1 d2 e1 c1', ['4453']],
    ['https://example.org/solve?id=77&pos=4453#top', ['4453']],
    ['See https://example.org/games/f5d6c3', ['f5d6c3']],
    ['f5d6\nhttps://example.org/?table=4453', ['f5d6']],
    ['1. f5 f6\n2. e6 f4', ['f5f6e6f4']],
    ['2\nC4c3 One\nC4e3 Two', ['c4c3', 'c4e3']],
    ['Game 1\nf5d6c3 33-31\nGame 2\nf5f6e6 20-44', ['f5d6c3', 'f5f6e6']],
    ['Ann - Bo 1-0\nf5 d6 c3\n\nCy - Di 0-1\nf5 f6 e6', ['f5d6c3', 'f5f6e6']],
    ['17;+4;f5d6\n18;-2;f5f6', ['f5d6', 'f5f6']],
    ['1. f5 d6 2. c3\n1. f5 f6', ['f5d6c3', 'f5f6']],
    ['(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];)\n(;GM[2];B[fe])', ['f5d6', 'f5']],
    ['(;GM[2];B[f5](;BL[9]W[d6])(;LB[a1:(]W[f6]))(;EV[Cup];B[d3])', ['f5d6', 'd3']],
    ['(;C[First]GM[2]AB[ed][de]AW[dd][ee];B[fe];W[resign])', ['f5']],
    ['(;GM[2]AB[dd:ed]AW[de:ee];B[d6])', ['d6']],
    ['(;GM[Othello]B[f5];)(;GM[Othello]B[d3];)', ['f5', 'd3']],
    ['[Black "A"]\n1. f5 *\n[Black "B"]\n1. d3 *', ['f5', 'd3']],
    [`% Two problems\n${CORNER} X; F5:+2; D3:-4;\n${CORNER} O; % White`, ['', '']],
    [[1, 2].map((move) => formatCode({ gameId: 'connect4', setup: {}, moves: [`${move}`] })).join('\n'), ['1', '2']],
  ])('reads %j', (text, lines) => expect(linesOf(text)).toEqual(lines));

  it.each([
    `${CORNER} O;F4F5`,
    `setboard ${CORNER} W\n1. f4 f5`,
    `[8 ${CORNER.replaceAll('X', '*').replaceAll(/.{8}/g, '$& ')}O] f4 f5`,
    `${CORNER.replaceAll(/.{8}/g, '$&\n')}White to move\nf4f5`,
    '[FEN "8/8/8/3pP3/3Pp3/8/8/p7 w - - 0 1"]\n\n1. f4 f5 *',
    '(;GM[2]AB[a1][e4][d5]AW[d4][e5];W[f4];B[f5])',
    EGAROUCID,
  ])('starts from the board in %j', (text) => {
    expect(mainGameOf(read(text))).toMatchObject({ setup: { board: CORNER_ROWS, turn: 1 }, moves: ['f4', 'f5'] });
  });

  it('loses only the game that was cut short in an SGF file', () => {
    expect(unwrap(findGames('(;GM[2];B[f5];W[d6]\n(;GM[2];B[d3])')).map((game) => playFound(game).ok)).toEqual([
      false,
      true,
    ]);
  });

  it('takes a mirrored start from the first move', () => {
    expect(read('c5c6').setup.board.slice(3, 5)).toEqual(['___XO___', '___OX___']);
  });

  it.each([
    '{Club} 1. f5 d6 {Usual} (1... f6 2. e6 (2. f7) ; Odd\n) 2. c3',
    '(;GM[2]C[Club];B[f5](;W[d6]C[Usual];B[c3])(;W[f6](;B[e6]C[Odd])(;B[f7])))',
    '(;GM[2]C[Club];B[f5](;C[Usual]W[d6];B[c3])(;W[f6](;C[Odd]B[e6])(;B[f7])))',
  ])('keeps the variations and comments of %j', (text) => {
    const { tree } = read(text);
    const nodes = tree.nodes.map(({ ply, move, comment = '' }) => `${ply}${move}${comment}`);
    expect([tree.comment, ...nodes]).toEqual(['Club', '1f5', '2d6Usual', '3c3', '2f6', '3e6Odd', '3f7']);
  });

  it('keeps who played, when, and how it went', () => {
    const headers = '[Date "2024.3.??"]\n[Date "0.0.0"]\n[Black "Zoë \\"Z\\""]\n[White "?"]\n[Variant "xot"]';
    expect(read(`${headers}\n1. f5 d6 2. c3 d3 3. c4 f4 4. f6 f3 5. e6 0-1`)).toMatchObject({
      names: ['Zoë "Z"', null],
      date: '2024-03',
      winner: 1,
      startPly: 8,
    });
  });

  it.each([
    ['1-0', 0],
    ['0-1', 1],
    ['1/2-1/2', 'draw'],
    ['20-44', 1],
    ['*', null],
    ['W+R', 1],
    ['0', 'draw'],
    ['-12.000:r', 1],
  ])('takes the result RE[%s]', (result, winner) => expect(read(`(;GM[2]RE[${result}];B[f5])`).winner).toBe(winner));

  it.each([
    [QUEST, [{ names: ['Ann', 'c3'], startPly: 2, winner: null }]],
    [SENSEI, [{ names: ['c3', 'Bo'], date: '2024', winner: 1, tags: [['Round', '2']], tree: { comment: 'Try f6' } }]],
    [
      TABLE,
      [
        { names: ['Ann; Jr', 'Bo'], date: '2024-12-25' },
        { names: ['Bo', 'Cy'], date: null },
      ],
    ],
    ['[Event "A"]\n1. f5\n[Date "2024"]\n[Event "B"]\n1. d3', [{ date: null }, { date: '2024', event: 'B' }]],
    ['[Black "C:\\"]\n1. f5', [{ names: ['C:\\', null] }]],
    ['(;GM[2]AP[Cassio]RE[B+2];B[f5])', [{ winner: null }]],
  ])('takes the details of %j', (text, details) => expect(readAll(findGames(text))).toMatchObject(details));

  it.each([
    ['25.12.2024', '2024-12-25'],
    ['12/25/2024', '2024-12-25'],
    ['03/03/2024', '2024-03-03'],
    ['Dec 5, 2024', '2024-12-05'],
    ['5. März 2024', '2024-03-05'],
    ['5 de marzo de 2024', '2024-03-05'],
    ['2024年3月5日', '2024-03-05'],
    ['March 2024', '2024-03'],
    ['01/02/2024', null],
    ['01.02.2024', null],
    ['11/12/13', null],
    ['yesterday', null],
  ])('reads the date %s only if it has one meaning, and else keeps it', (written, date) => {
    const game = read(`[Date "${written}"]\n1. f5`);
    expect(game.date).toBe(date);
    expect(writePgn(game).includes(`[Date "${written}"]`)).toBe(date === null);
  });

  it('decodes an SGF file as it says, before splitting it', () => {
    const bytes = iconv.encode('(;GM[2]CA[Shift_JIS]PB[山本]PW[可能];B[f5])', 'shift_jis');
    expect(readAll(findGamesInFile(bytes, () => null))[0].names).toEqual(['山本', '可能']);
  });

  it('reads WTHOR, with the names that lie beside it', () => {
    const names = (length, ...all) =>
      Buffer.from(' '.repeat(16) + all.map((name) => name.padEnd(length, '\0')).join(''), 'latin1');
    const beside = { 'WTHOR.JOU': names(20, 'Ann', 'Zoë'), 'WTHOR.TRN': names(26, 'Cup') };
    const file = wthor([0, 0, 1, 0, 0, 0, 40, 32, 56, 64]);
    const [game] = readAll(findGamesInFile(file, (name) => beside[name]));
    expect(game).toMatchObject({ names: ['Zoë', 'Ann'], event: 'Cup', date: '2026', winner: 0 });
    expect(mainLine(game.tree)).toEqual(['f5', 'd6']);
    expect(readAll(findGamesInFile(file, () => null))[0].names).toEqual([null, null]);
    expect(refusalOf(findGamesInFile(file.subarray(0, 80), () => null))).toContain('cut short');
  });

  it.each([
    ['https://example.org/play?table=412635', 'link holds no moves'],
    ['4453\nConnect 4, 8x8\n3321', 'another board'],
    ['Black: c3\nWhite: Bo\nf5d6', 'a player or a move'],
    ['Room: 4453', 'looks like a number'],
    ['Filler\n1 2 3', 'only be read from a game code'],
    ['d1 d3', 'Move 2: A disc in that column lands on d2.'],
    ['bad', 'no moves'],
    ['12....21.112.2.. 3', 'a position'],
    [QUEST.slice(0, -3), 'JSON is cut short'],
    ['{"moves": 4453}', 'no game of Othello'],
    ['id,rating\n1,1234\n2,1456', 'no column of moves'],
    ['[Event "A"]\n1. f5 {oops\n[Event "B"]\n1. d3 {x} d6', 'never closed'],
    [`1. f5 {${'word '.repeat(4001)}} d6`, 'A comment can have at most 20,000 characters'],
    [`[Event "A"]\n1. f5 d6${' '.repeat(2000)}oops`, 'cannot be read'],
    ['Anti-Othello\nf5d6', 'other rules'],
    ['[Variant "Anti"]\n1. f5', 'other rules'],
    ['[Event "A"]\n1. f5 (1. d3 c3', 'not closed'],
    ['[Event "A"]\n1. f5 d6 (1... a1)', 'Move 2 (a1)'],
    ['(;GM[1]SZ[9];B[ee])', 'another game'],
    ['(;GM[2];B[f5];AB[a1];W[d6])', 'adds or removes discs'],
    [`${CORNER} X\nf5 oops`, 'cannot be read'],
    [CORNER, 'who is to move'],
    [`${CORNER.slice(0, 60)} X\nf5`, 'wrong number of cells'],
    [`f5d6\n${CORNER} X`, 'moves above a board'],
    [`${'. . . . . . .\n'.repeat(5)}. . . X O . .\n1 2 3 4 5 6 7`, 'drawing of a board'],
    [
      `${range(8)
        .map((row) => `${row + 1} - - X O - - - -\n`)
        .join('')}f5d6`,
      'drawing of a board',
    ],
    ['f5d6\nf5f6\nf5 oops f4', 'cannot be read'],
    ['(;GM[2])'.repeat(MOST_GAMES + 1), 'the limit is 100,000'],
  ])('refuses case %#, naming the cause', (text, cause) => expect(refusalOf(findGames(text))).toContain(cause));
});

describe('any damage', () => {
  const SAMPLES = [
    '[Event "A"]\n[FEN "8/8/8/3pP3/3Pp3/8/8/p7 w - - 0 1"]\n\n1. f4 {a} (1. d6) f5 *\n[Event "B"]\n1. 4 4 1-0',
    '(;GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B];B[f5](;W[d6]C[a])(;W[f6]))(;GM[Othello]TY[8]B[f5//1];)',
    `${CORNER} X; F5:+2;\n${CORNER} O;f4f5`,
    '2\nf5d6 One\nf5f6 Two',
    QUEST,
    EGAROUCID,
    SENSEI,
    TABLE,
    '4453 -2\n3321 4\nhttps://a.example/?pos=44',
  ];
  const expectSound = (found) => {
    for (const { value, error } of found.ok ? found.value.map(playFound) : [found]) {
      if (error) expect(say(error)).toMatch(/\.$/);
      else
        expect([
          annotatedGameSchema.safeParse(value).success,
          replayTree(games[value.gameId], value.setup, value.tree).ok,
        ]).toEqual([true, true]);
    }
  };
  const cuts = fc.array(fc.tuple(fc.nat(150), fc.nat(4), fc.nat(150), fc.nat(6)), { maxLength: 4 });
  const damaged = (items, edits) =>
    edits.reduce(
      (all, [at, gone, from, length]) => all.toSpliced(at, gone, ...items.slice(from, from + length)),
      items,
    );

  it.each(SAMPLES)('to %j gives legal games or named refusals', (sample) => {
    fc.assert(
      fc.property(cuts, (edits) => expectSound(findGames(damaged([...sample], edits).join('')))),
      { numRuns: 80, seed: 1 },
    );
  });

  it('to a WTHOR file does too', () => {
    const change = fc.tuple(fc.integer({ min: 4, max: 40 }), fc.nat(255));
    fc.assert(
      fc.property(fc.array(change, { maxLength: 3 }), (changes) => {
        const file = wthor([0, 0, 1, 0, 0, 0, 40, 32, 56, 64, 33]);
        for (const [at, byte] of changes) file[at] = byte;
        expectSound(findGamesInFile(file, () => file));
      }),
    );
  });
});
