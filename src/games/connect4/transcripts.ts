import { type Message, message } from '../../base/message.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import { anyOf, type ListedLine, type ListStyle, type Transcripts } from '../transcript.ts';

/** "12." or "12)", but no part of "4.4.5.3" or of "4453." */
const MOVE_NUMBER = /(?<![\d.:])\d{1,2}(?:\.{1,3}|[):])(?! ?$|\d[.:]|\.)/;
const RESULT = /(?<=^| )(?:1\/2-1\/2|½-½|\*)$|(?<= )(?:1-0|0-1)$|^(?:1-0|0-1)$/;
/** A dash that opens a number is a minus sign. */
const SEPARATOR = /[ ,;.:|/"'[\]>→]|(?<=[\d-])-|-(?!\d)/;

/** A solver's score, from -18 to 18. Unsigned, it is one only after more columns than a turn has. */
const SCORE = /(?<=^\d{3,42}[ ,;] ?)[+-]?(?:1[0-8]|\d)$|(?<=^\d\d? )(?:[+-](?:1[0-8]|\d)|0)$/;
/** After one turn it is also a score if it is that position's true one. These are all that score 1, 2, 3 or 4. */
const TRUE_SCORE =
  /(?<=^(?:11|15|44|73|77) )1$|(?<=^(?:17|21|25|26|31|32|42|43|45|46|56|57|62|63|67|71) )2$|(?<=^(?:27|37|51|61) )3$|(?<=^4[17] )4$/;
/** One column with its true score, or two with any that a position so early can have. */
const SCORE_OR_COLUMN = /^(?:[17] 2|[26] 1|\d\d [1-4])$/;
const BETWEEN = anyOf(RESULT, SCORE, TRUE_SCORE, MOVE_NUMBER, SEPARATOR);

/** Columns, then perhaps a score or a name; or fields of which one could be columns. */
const LISTED = /^"?(?!20\d\d )([0-7]{1,42})"?(?:[ ,;] ?([+-]?\d\d?|(?<=\d{3}\W{1,3})"?\p{L}\D*))?[,;]*$/u;
const FIELD_OF_COLUMNS = /(?<=^|[,;] ?"?)[1-7]{3,42}(?="?[,;]|"?$)/g;
const COUNTS_FROM_ZERO = /\b0 ?(?:-|to|\.\.) ?6\b|\bfrom (?:0|zero)\b|\b(?:0|zero)[- ](?:based|indexed)\b/;
/** Fewer than this are more likely a number or a word. */
const FEWEST_UNTITLED = 4;
const LETTERS = 'abcdefg';

const DATE_OR_TIME = /^(?:\d\d?([./])\d\d?\1\d\d|\d\d?:\d\d|20\d\d)$/;
const FEWEST_NUMBERED_LINES = 3;

/** Columns are numbers, and so are dates, times and move numbers. */
function findDoubt(lines: readonly string[]): Message | null {
  const stamp = lines.find((line) => DATE_OR_TIME.test(line));
  if (stamp) return message('date-or-columns', { text: stamp });
  const isUnclear = lines.length === 1 && SCORE_OR_COLUMN.test(lines[0]) && !TRUE_SCORE.test(lines[0]);
  if (isUnclear) return message('score-or-column', { text: lines[0] });
  const pattern = new RegExp(MOVE_NUMBER, 'g');
  const numbers = lines.flatMap((line) => line.match(pattern) ?? []).map((number) => parseInt(number, 10));
  const stray = numbers.find((number, index) =>
    index === 0 ? number !== 1 : ![0, 1, 2].includes(number - numbers[index - 1]),
  );
  if (stray !== undefined) return message('move-number-out-of-order', { number: stray });
  const isCounted = lines.every((line, index) => new RegExp(`^${index + 1}[ ,;|]+\\d(?:[ ,;|]+\\d)?$`).test(line));
  return isCounted && lines.length >= FEWEST_NUMBERED_LINES ? message('move-numbers-or-columns') : null;
}

/** Programs often count from 0. A 0 shows it, unless there is a 7 too. */
function countFromOne(columns: readonly string[], title: string): Result<readonly string[]> {
  const showsZero =
    !title.includes('from 1') &&
    columns.length >= FEWEST_UNTITLED &&
    columns.includes('0') &&
    columns.every((each) => each < '7');
  return ok(showsZero || COUNTS_FROM_ZERO.test(title) ? columns.map((column) => String(Number(column) + 1)) : columns);
}

function readListed(line: string): ListedLine | null {
  const [, columns, label = ''] = LISTED.exec(line) ?? [];
  if (columns) return { moves: Array.from(columns), label };
  const fields = line.match(FIELD_OF_COLUMNS);
  return fields?.length === 1 ? { moves: Array.from(fields[0]), label: line.replace(FIELD_OF_COLUMNS, '') } : null;
}

/** A game is never so long that it needs wrapping, so only a move or a turn a line is one game. */
const isList = (lines: readonly string[]): boolean =>
  lines.length > 1 &&
  !findDoubt(lines) &&
  lines.some((line) => (readListed(line)?.moves.length ?? 0) > 2 || /^\d+ -\d/.test(line) || TRUE_SCORE.test(line));

const digits: ListStyle = {
  between: BETWEEN,
  move: /\d/y,
  tidy: ok,
  restate: countFromOne,
  boards: () => [{}],
  findDoubt,
  opensAnywhere: true,
  readListed,
  isList,
};

/** Books name a column by a letter, or give the cell in which the disc lands. */
function fromLetters(written: readonly string[], title: string): Result<readonly string[]> {
  const hasRows = written.some((move) => move.length > 1);
  if (!hasRows && written.length < FEWEST_UNTITLED && !title.includes('connect')) return failure('no-moves');
  const heights = Array.from(LETTERS, () => 0);
  const columns: string[] = [];
  for (const move of written) {
    const column = LETTERS.indexOf(move[0]);
    const cell = `${move[0]}${++heights[column]}`;
    if (hasRows && move !== cell) {
      // Such a list is Othello's.
      if (columns.length === 0) return failure('no-moves');
      const problem = message('disc-lands-elsewhere', { cell });
      return failure('at-written-move', { number: columns.length + 1, move, problem });
    }
    columns.push(String(column + 1));
  }
  return ok(columns);
}

const inLetters = {
  between: anyOf(RESULT, MOVE_NUMBER, /[!?]/, SEPARATOR),
  tidy: ok,
  restate: fromLetters,
  boards: () => [{}],
};
const letters: ListStyle = { ...inLetters, move: /[a-g]/y, isLastResort: true, opensAnywhere: true };
const cells: ListStyle = { ...inLetters, move: /[a-g][1-6](?!\d)/y };

export const transcripts: Transcripts = {
  styles: [digits, cells, letters],
  readTags: (tags) => (tags.get('game') === 'connect4' ? ok({}) : null),
  writeTags: () => new Map(),
  writeMoves: (_, moves) => (moves.length > 0 ? moves.join('') : null),
};
