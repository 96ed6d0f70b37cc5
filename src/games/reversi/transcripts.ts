import { excerpt, type Message, message } from '../../base/message.ts';
import type { Choices } from '../game.ts';
import { failure, ok, type Result, unwrap } from '../../base/result.ts';
import { anyOf, type ListedLine, type ListStyle, type Transcripts } from '../transcript.ts';
import { boardString, readBoardLine, startFrom } from './formats/board-string.ts';
import { readJson } from './formats/json.ts';
import { readSensei } from './formats/sensei.ts';
import { readSgfOrGgf } from './formats/sgf.ts';
import { readTags, writeTags } from './formats/tags.ts';
import { readWthor } from './formats/wthor.ts';
import { notation } from './notation.ts';
import { PASS, rules } from './rules.ts';
import { DEFAULTS, type ReversiSetup } from './setup.ts';

const WRITTEN_PASSES = ['pass', 'pa', 'ps', '--'];
const WRITTEN_PASS = new RegExp(WRITTEN_PASSES.join('|'));
const SIDE = /\b(?:black|white|[bw](?=[ :])) ?:?/;
/** Two dashes are a pass, and any other number of them is a separator. */
const SEPARATOR = /[ ,;.|/"'!?*>→]|-{3,}|-(?!-)/;

const NAME = /reversi|othello/;

/** A score that closes the line, such as "33-31". */
const HEX_SCORE = /(?<=^| )\(?\d{1,3} ?[-:] ?\d{1,3}\)?$/;
const BRACKETED_CELL = /[([] ?[+-]?\d{1,2}(?:(?: ?, ?| )[+-]?\d{1,2}){1,2} ?[)\]]/;
/** Without brackets, a longer run of numbers could be pairs or triples, so it matches neither of these. */
const TIGHT_CELL = /(?<!\d)[+-]?\d{1,2}(?:,[+-]?\d{1,2}){1,2}(?!\d|,[+-]?\d)/;
const LOOSE_CELL = /(?<!\d)[+-]?\d{1,2}(?:, [+-]?\d{1,2}){1,2}(?!\d|, ?[+-]?\d)/;

/** A field of a list that is a whole game, and a cell anywhere else on its line. */
const RUN_OF_CELLS = /(?<![^ ,;|"':])(?:[a-j](?:10|\d))(?:[a-j](?:10|\d)|pa|ps|--){1,200}(?![^ ,;|"'])/i;
const ANY_CELL = /(?<![\p{L}\d])[a-j]\d(?!\d)|[a-j]\d[a-j]\d/iu;

/** Each 8×8 start has first moves that no other board has. */
const USUAL_OPENINGS = ['d3', 'c4', 'f5', 'e6'];
const MIRRORED_OPENINGS = ['c5', 'd6', 'e3', 'f4'];
const MIRRORED_CELLS = `${'_'.repeat(27)}XO______OX${'_'.repeat(27)}`;

const isPass = (written: string): boolean => WRITTEN_PASSES.includes(written);

function boardsFor(title: string, field: string, named: string | undefined, usualFirst: readonly number[]): Choices[] {
  const rule = /\b(free|forced) pass|\bpassing[ :="]{1,3}(free|forced)\b/.exec(title);
  const passing = rule?.[1] ?? rule?.[2];
  return (named ? [Number(named)] : usualFirst).map((extent) => ({ [field]: extent, ...(passing && { passing }) }));
}

function splitListed(line: string): ListedLine | null {
  const run = RUN_OF_CELLS.exec(line);
  if (!run) return null;
  const label = `${line.slice(0, run.index)} ${line.slice(run.index + run[0].length)}`.trim();
  return ANY_CELL.test(label) || /\bpass\b/i.test(label) ? null : { moves: run[0], label };
}

/** "Black: c3" is a move among others like it, but beside bare moves it may be a player. */
function findDoubt(lines: readonly string[]): Message | undefined {
  const sided = lines.find((line) => /^(?:black|white) ?:? ?\w+$/i.test(line));
  const isMixed = sided && lines.some((line) => !SIDE.test(line.toLowerCase()));
  return isMixed ? message('player-or-move', { text: excerpt(sided) }) : undefined;
}

const square: ListStyle = {
  name: NAME,
  // No cell starts with a digit, so every number here is a move number or a score.
  moveNumber: /\d{1,3}(?![\da-z])\)?/y,
  between: anyOf(/\(\d{1,3} ?[-:] ?\d{1,3}\)|\$\d{1,3}|[:[\]+=½]/, SIDE, SEPARATOR),
  move: anyOf(/[a-z](?:10|\d)(?!\d)/, WRITTEN_PASS),
  meaning: (moves) => moves.map((move) => ok(isPass(move) ? PASS : move)),
  boards(title, firstMove = '') {
    const size = /\b(6|8|10) ?[x×] ?\1\b|size[ :="]{1,3}(\d{1,2})\b/.exec(title);
    const boards = boardsFor(title, 'size', size?.[1] ?? size?.[2], [8, 6, 10]);
    if (boards[0].size === 8 && MIRRORED_OPENINGS.includes(firstMove))
      return [{ ...boards[0], ...startFrom(MIRRORED_CELLS, 0) }];
    return USUAL_OPENINGS.includes(firstMove) ? [boards[0]] : boards;
  },
  splitListed,
  findDoubt,
  boardTitle: '10x10',
};

function tidyHexCell(written: string): Result<string> {
  const numbers = written.match(/[+-]?\d+/g) ?? [];
  const sum = numbers.reduce((total, number) => total + Number(number), 0);
  if (numbers.length === 3 && sum !== 0) return failure('not-cube-coordinates', { text: excerpt(written) });
  return ok(notation.tidyMove(numbers.join(',')));
}

const hex: ListStyle = {
  name: NAME,
  moveNumber: /\d{1,3}(?:\.{1,3}|[):])(?!\d{1,3}$)/y,
  between: anyOf(HEX_SCORE, SIDE, new RegExp(`(?!-\\d)(?:${SEPARATOR.source})`), /\[(?=["'[(])|\]/),
  move: anyOf(BRACKETED_CELL, TIGHT_CELL, LOOSE_CELL, WRITTEN_PASS),
  meaning: (moves) => moves.map((move) => (isPass(move) ? ok(PASS) : tidyHexCell(move))),
  boards: (title) => boardsFor(title, 'radius', /radius[ :="]{0,3}(\d{1,2})\b/.exec(title)?.[1], [5, 3, 4, 6, 7, 8, 9]),
  boardTitle: 'radius 7',
};

function writeMoves(setup: ReversiSetup, moves: readonly string[]): string | null {
  const rule = setup.passing === DEFAULTS[setup.shape].passing ? [] : [`${setup.passing} passing`];
  const needsBoard = setup.board !== undefined || setup.headStart !== undefined || moves.length === 0;
  if (setup.shape === 'hex') {
    const title = ['Hex Reversi', `radius ${setup.radius}`, ...rule].join(', ');
    return needsBoard ? null : `${title}\n${moves.join(' ')}`;
  }
  // Other programs make a forced pass unasked.
  const isImplied = (move: string, ply: number): boolean =>
    move === PASS && setup.passing === 'forced' && ply < moves.length - 1;
  const line = moves.filter((move, ply) => !isImplied(move, ply)).join('');
  const title = [...(setup.size === 8 || needsBoard ? [] : [`${setup.size}x${setup.size}`]), ...rule].join(', ');
  const board = needsBoard ? boardString({ ...rules.start(setup), turn: setup.turn ?? 0 }) : '';
  return [title, [board, line].filter(Boolean).join(';')].filter(Boolean).join('\n');
}

function writeBoard(setup: ReversiSetup, moves: readonly string[]): string | null {
  if (setup.shape === 'hex') return null;
  let state = rules.start(setup);
  for (const move of moves) state = unwrap(rules.apply(state, state.turn ?? 0, move)).state;
  return boardString(state);
}

export const transcripts: Transcripts<ReversiSetup> = {
  styles: [square, hex],
  pass: PASS,
  readFile: (text) => readJson(text) ?? readSensei(text) ?? readSgfOrGgf(text),
  readBinaryFile: readWthor,
  readBoardLine,
  readTags,
  writeTags,
  writeMoves,
  writeBoard,
};
