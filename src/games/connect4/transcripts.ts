import { type Message, message } from '../../base/message.ts';
import { failure, failWith, ok, type Result } from '../../base/result.ts';
import { anyOf, type ListedLine, type ListStyle, type Transcripts } from '../transcript.ts';

/** "12." or "12)", but no part of "4.4.5.3" or of "4453." */
const MOVE_NUMBER = /(?<![\d.:])\d{1,2}(?:\.{1,3}|[):])(?! ?$|\d[.:]|\.)/y;
const RESULT = /(?<=^| )(?:1\/2-1\/2|½-½|\*)$|(?<= )(?:1-0|0-1)$|^(?:1-0|0-1)$/;
/** A dash that opens a number is a minus sign. */
const SEPARATOR = /[ ,;.:|/"'[\]>→]|(?<=[\d-])-|-(?!\d)/;

/** Columns with no spaces, then a solver's score, from -18 to 18, or a name. */
const LISTED =
  /^"?(\d{1,42})"?(?:[ ,;] ?([+-]?(?:1[0-8]|\d)|(?<=^"?[0-7]{3,42}\W{1,3})(?<!^20\d\d )"?\p{L}\D*))?[,;]*$/u;
/** More columns than a turn has, or a number after them that no column can be. */
const WHOLE_GAME = /^"?\d{3}|^\d\d? (?:[+-]|0$)/;
/** So early, a score is at most 4. After one column, only these have a score that is a column too. */
const SCORE_OR_COLUMN = /^(?:\d\d [1-4]|[17] 2|[26] 1)$/;
const DATE_OR_TIME = /^(?:\d\d?([./])\d\d?\1\d\d|\d\d?:\d\d)$/;
const YEAR = /^20\d\d$/;
const COUNTS_FROM_ZERO = /\b0 ?(?:-|to|\.\.) ?6\b|\bfrom (?:0|zero)\b|\b(?:0|zero)[- ](?:based|indexed)\b/;
const BOARD_SIZE = /\b(?:[4-9]|1\d) ?(?:[x×]|by) ?(?:[4-9]|1\d)\b/;
/** Fewer than this are more likely a number. */
const FEWEST_FROM_ZERO = 4;
const LETTERS = 'abcdefg';

function findObjection(title: string): Message | undefined {
  const size = BOARD_SIZE.exec(title)?.[0];
  return size && !/^(?:7\D+6|6\D+7)$/.test(size) ? message('other-board', { text: size }) : undefined;
}

const findStamp = (lines: readonly string[]): string | undefined =>
  lines.find((line, index) => DATE_OR_TIME.test(line) || (index === 0 && lines.length > 1 && YEAR.test(line)));

/** Columns are numbers, and so are dates, times and move numbers. */
function findDoubt(lines: readonly string[], numbers: readonly number[]): Message | undefined {
  const stamp = findStamp(lines);
  if (stamp) return message('date-or-columns', { text: stamp });
  const stray = numbers.find((number, index) =>
    index === 0 ? number !== 1 && !/^\d+[.)] \d{3,}$/.test(lines[0]) : ![0, 1, 2].includes(number - numbers[index - 1]),
  );
  return stray === undefined ? undefined : message('move-number-out-of-order', { number: stray });
}

function splitListed(line: string): ListedLine | null {
  const [, moves, label = ''] = LISTED.exec(line) ?? [];
  return moves ? { moves, label } : null;
}

/** A game is never so long that it needs wrapping, so a line of columns with no spaces is all of one. */
function layoutOf(lines: readonly string[]): 'one-game' | 'game-each' | 'either' {
  if (findStamp(lines)) return 'one-game';
  if (lines.some((line) => LISTED.test(line) && WHOLE_GAME.test(line))) return 'game-each';
  const hasLongLine = lines.length > 1 && lines.some((line) => line.replaceAll(/\D/g, '').length > 2);
  return hasLongLine || lines.every((line) => SCORE_OR_COLUMN.test(line)) ? 'either' : 'one-game';
}

/** Programs often count from 0. A 0 shows it, unless there is a 7 too. */
function countFromOne(columns: readonly string[], title: string, sample: string): Result<string>[] {
  const showsZero = sample.length >= FEWEST_FROM_ZERO && sample.includes('0') && !/[7-9]/.test(sample);
  const shift = Number((showsZero && !title.includes('from 1')) || COUNTS_FROM_ZERO.test(title));
  return columns.map((column) => ok(String(Number(column) + shift)));
}

/** Books name a column by a letter, or give the cell in which the disc lands. */
function* fromLetters(written: readonly string[]): Generator<Result<string>> {
  const heights = Array.from(LETTERS, () => 0);
  for (const move of written) {
    const column = LETTERS.indexOf(move[0]);
    const cell = `${move[0]}${++heights[column]}`;
    yield move.length > 1 && move !== cell ? failure('disc-lands-elsewhere', { cell }) : ok(String(column + 1));
  }
}

const common = {
  name: /connect ?(?:4|four)|(?:4|four) in a row/,
  moveNumber: MOVE_NUMBER,
  between: anyOf(RESULT, /[!?]/, SEPARATOR),
  boards: () => [{}],
  findObjection,
};
const digits: ListStyle = {
  ...common,
  move: /\d/y,
  isNumeric: true,
  meaning: countFromOne,
  findDoubt,
  splitListed,
  layoutOf,
};
const cells: ListStyle = { ...common, move: /[a-g][1-6](?!\d)/y, meaning: fromLetters };
const letters: ListStyle = { ...common, move: /[a-g]/y, looksLikeWords: true, meaning: fromLetters };

export const transcripts: Transcripts = {
  styles: [digits, cells, letters],
  readTags(tags) {
    if (tags.get('game') !== 'connect4') return null;
    const objection = findObjection(tags.get('size') ?? '');
    return objection ? failWith(objection) : ok({});
  },
  writeTags: () => new Map(),
  writeMoves: (_, moves) => (moves.length > 0 ? moves.join('') : null),
};
