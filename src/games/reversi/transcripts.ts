import { excerpt } from '../../base/message.ts';
import type { Choices } from '../game.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import { anyOf, type ListStyle, type Transcripts } from '../transcript.ts';
import { readGgf } from './ggf.ts';
import { notation } from './notation.ts';
import { PASS } from './rules.ts';

const WRITTEN_PASS = /pass|pa|ps|--/;
const SIDE = /\b(?:black|white|[bw](?=[ :])) ?:?/;
/** Two dashes are a pass, and any other number of them is a separator. */
const SEPARATOR = /[ ,;.|/"'!?*>→]|-{3,}|-(?!-)/;

/** A number that opens a move, such as "1.", or a score that closes the line, such as "33-31". */
const HEX_NUMBERS = /\d{1,3}(?:\.{1,3}|[):])(?!\d{1,3}$)|(?<=^| )\(?\d{1,3} ?[-:] ?\d{1,3}\)?$/;
const BRACKETED_CELL = /[([] ?[+-]?\d{1,2}(?:(?: ?, ?| )[+-]?\d{1,2}){1,2} ?[)\]]/;
/** Without brackets, a longer run of numbers could be pairs or triples, so it matches neither of these. */
const TIGHT_CELL = /(?<!\d)[+-]?\d{1,2}(?:,[+-]?\d{1,2}){1,2}(?!\d|,[+-]?\d)/;
const LOOSE_CELL = /(?<!\d)[+-]?\d{1,2}(?:, [+-]?\d{1,2}){1,2}(?!\d|, ?[+-]?\d)/;

const isPass = (written: string): boolean => WRITTEN_PASS.test(written);

function boardsFor(title: string, field: string, named: string | undefined, usualFirst: readonly number[]): Choices[] {
  const rule = /\b(free|forced) pass|\bpassing[ :="]{1,3}(free|forced)\b/.exec(title);
  const passing = rule?.[1] ?? rule?.[2];
  return (named ? [Number(named)] : usualFirst).map((extent) => ({ [field]: extent, ...(passing && { passing }) }));
}

const square: ListStyle = {
  // No cell starts with a digit, so every number here is a move number or a score.
  between: anyOf(/\(\d{1,3} ?[-:] ?\d{1,3}\)|\$?\d{1,3}(?![\da-z])\)?|[:[\]+=½]/, SIDE, SEPARATOR),
  move: anyOf(/[a-z](?:10|\d)(?!\d)/, WRITTEN_PASS),
  tidy: (written) => ok(isPass(written) ? PASS : written),
  boards(title) {
    const size = /\b(6|8|10) ?[x×] ?\1\b|size[ :="]{1,3}(\d{1,2})\b/.exec(title);
    return boardsFor(title, 'size', size?.[1] ?? size?.[2], [8, 6, 10]);
  },
  boardTitle: '10x10',
};

function tidyHexCell(written: string): Result<string> {
  const numbers = written.match(/[+-]?\d+/g) ?? [];
  const sum = numbers.reduce((total, number) => total + Number(number), 0);
  if (numbers.length === 3 && sum !== 0) return failure('not-cube-coordinates', { text: excerpt(written) });
  return ok(notation.tidyMove(numbers.join(',')));
}

const hex: ListStyle = {
  between: anyOf(HEX_NUMBERS, SIDE, new RegExp(`(?!-\\d)(?:${SEPARATOR.source})`), /\[(?=["'[(])|\]/),
  move: anyOf(BRACKETED_CELL, TIGHT_CELL, LOOSE_CELL, WRITTEN_PASS),
  tidy: (written) => (isPass(written) ? ok(PASS) : tidyHexCell(written)),
  boards: (title) => boardsFor(title, 'radius', /radius[ :="]{0,3}(\d{1,2})\b/.exec(title)?.[1], [5, 3, 4, 6, 7, 8, 9]),
  boardTitle: 'radius 7',
};

export const transcripts: Transcripts = { styles: [square, hex], pass: PASS, readFile: readGgf };
