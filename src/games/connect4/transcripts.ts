import { type Message, message } from '../../base/message.ts';
import { ok } from '../../base/result.ts';
import { anyOf, type Transcripts } from '../transcript.ts';

/** "12." or "12)", but no part of "4.4.5.3" or of "4453." */
const MOVE_NUMBER = /(?<![\d.:])\d{1,2}(?:\.{1,3}|[):])(?! ?$|\d[.:]|\.)/;
const RESULT = /(?<=^| )(?:1\/2-1\/2|½-½|\*)$|(?<= )(?:1-0|0-1)$|^(?:1-0|0-1)$/;
/** A dash that opens a number is a minus sign. */
const SEPARATOR = /[ ,;.:|/"'[\]>→]|(?<=[\d-])-|-(?!\d)/;

const DATE_OR_TIME = /^(?:\d\d?([./])\d\d?\1\d\d|\d\d?:\d\d)$/;
const FEWEST_NUMBERED_LINES = 3;

/** Columns are numbers, and so are dates, times and move numbers. */
function findDoubt(lines: readonly string[]): Message | null {
  const stamp = lines.find((line) => DATE_OR_TIME.test(line));
  if (stamp) return message('date-or-columns', { text: stamp });
  const pattern = new RegExp(MOVE_NUMBER, 'g');
  const numbers = lines.flatMap((line) => line.match(pattern) ?? []).map((number) => parseInt(number, 10));
  const stray = numbers.find((number, index) =>
    index === 0 ? number !== 1 : ![0, 1, 2].includes(number - numbers[index - 1]),
  );
  if (stray !== undefined) return message('move-number-out-of-order', { number: stray });
  const isCounted = lines.every((line, index) => new RegExp(`^${index + 1}[ ,;|]+\\d(?:[ ,;|]+\\d)?$`).test(line));
  return isCounted && lines.length >= FEWEST_NUMBERED_LINES ? message('move-numbers-or-columns') : null;
}

export const transcripts: Transcripts = {
  styles: [{ between: anyOf(RESULT, MOVE_NUMBER, SEPARATOR), move: /\d/y, tidy: ok, boards: () => [{}], findDoubt }],
};
