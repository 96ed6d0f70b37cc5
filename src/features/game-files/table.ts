// A game a row, as a spreadsheet or a database writes it.
import { parse } from 'csv-parse/sync';
import { failure } from '../../base/result.ts';
import type { GameId } from '../../games/registry.ts';
import { hasMoves, SAMPLE_LINES } from './bare-list.ts';
import { chooseReading, type OrDoubt, type Reading } from './readings.ts';
import { countMoves, type Grammar, grammarsOf, readMoveLines } from './move-line.ts';
import { contextOf } from './pgn.ts';
import { plainWords } from './text.ts';

const SEPARATORS = ['\t', ';', ',', '|'];
const MOVES_HEADING = /moves|movelist|transcript|sequence|position|columns|züge|coups|jugadas|lances|棋譜/;
const TOTAL = /^\s*(?:(?:grand |sub)?totals?|sum|average|summe|gesamt|合計)\s*:?\s*$/i;
const LONGEST_SAMPLE = 50_000;

type Row = readonly string[];

/** Null if a quotation mark is never closed. Rows of rules, blanks or totals are left out. */
function rowsOf(text: string, delimiter: string, isWhole: boolean): Row[] | null {
  const options = { delimiter, relax_quotes: true, relax_column_count: true, skip_records_with_error: !isWhole };
  try {
    return parse(text, options).filter(
      (row) => /[\p{L}\d]/u.test(row.join('')) && !row.some((cell) => TOTAL.test(cell)),
    );
  } catch {
    return null;
  }
}

/** A spreadsheet takes columns for a number, and may give it decimals. */
const movesIn = (cell = ''): string =>
  plainWords(cell)
    .replaceAll('\n', ' ')
    .replace(/^(\d{3,})[.,]0+$/, '$1');

const keyOf = (heading: string): string => heading.toLowerCase().replaceAll(/[^\p{L}\d]/gu, '');

/** Where in a table the games are: their first row, and their column. */
interface Place {
  readonly grammar: Grammar;
  readonly start: number;
  readonly column: number;
}

/** Columns that a spreadsheet has rounded, as in 4.45E+17, count here, so that their row can say what is wrong. */
function findPlaces(rows: readonly Row[], grammar: Grammar): Place[] {
  const count = (cell?: string): number => countMoves(movesIn(cell).replace(/e\+\d+$/i, ''), grammar);
  const isRun = (cell?: string): boolean => count(cell) > 2 && /^\w+$/.test(movesIn(cell));
  const headings = rows.findIndex((row) => row.length > 1 && row.some((cell) => MOVES_HEADING.test(keyOf(cell))));
  const named = (rows[headings] ?? []).flatMap((heading, column) => {
    // "Moves" may also be how many there were.
    const hasGames = rows.slice(headings + 1).some((row) => count(row[column]) > (grammar.isNumeric ? 2 : 1));
    return MOVES_HEADING.test(keyOf(heading)) && hasGames ? [{ grammar, start: headings + 1, column }] : [];
  });
  if (named.length > 0 && rows[headings + 1].length > 1) return named;

  const start = rows.findIndex((row) => row.some(isRun));
  const [first = [], second = first] = start < 0 ? [] : rows.slice(start);
  // A number in one row alone is no game. Nor is a cell with more moves beside it.
  const isDoubtful = grammar.isNumeric ? start === rows.length - 1 : first.filter(count).length > 1;
  if (first.length < 2 || first.length !== second.length || isDoubtful) return [];
  return first.flatMap((cell, column) => (isRun(cell) && count(second[column]) ? [{ grammar, start, column }] : []));
}

/** Under a heading such as "Rating", a number is no game. */
function mayHoldGames(rows: readonly Row[], { grammar, start, column }: Place): boolean {
  const heading = rows[start - 1]?.length > 1 ? keyOf(rows[start - 1][column] ?? '') : '';
  return !grammar.isNumeric || MOVES_HEADING.test(heading) || /^(?:game|line|opening|)$/.test(heading);
}

function readRows(rows: readonly Row[], { grammar, start, column }: Place): Reading {
  const keys = rows[start - 1]?.length > 1 ? rows[start - 1].map(keyOf) : [];
  const above = rows.slice(0, start).join('\n');
  // Headings come again where tables were joined.
  const body = rows.slice(start).filter((row) => keyOf(row[column] ?? '') !== keys[column]);
  const sample = body.slice(0, SAMPLE_LINES).map((row) => movesIn(row[column]));
  return body.map((row) => () => {
    const tags = new Map(keys.map((key, index) => [key, index === column ? '' : (row[index]?.trim() ?? '')]));
    const context = contextOf(tags, above, [grammar.gameId]);
    if (!context.ok) return context;
    const { details = {} } = context.value;
    const words = row.filter((cell, index) => index !== column && /\p{L}/u.test(cell));
    const event = details.event ?? (details.names ? undefined : words.join(' '));
    const known = { ...context.value, details: { ...details, event }, sample: sample.join('') };
    return readMoveLines([movesIn(row[column])], grammar, known);
  });
}

/** Null if `text` is no table with a column of games. */
export function readTable(text: string, gameIds: readonly GameId[]): OrDoubt<Reading> | null {
  const head = text.slice(0, LONGEST_SAMPLE).split('\n', SAMPLE_LINES).join('\n');
  const grammars = grammarsOf(gameIds).filter(({ looksLikeWords }) => !looksLikeWords);
  for (const separator of SEPARATORS.filter((each) => head.includes(each))) {
    const sample = rowsOf(head, separator, false) ?? [];
    // Cells are tried before numbers, since an id is a number too.
    const places = grammars.map((grammar) => findPlaces(sample, grammar)).filter(({ length }) => length > 0);
    const best = places.some(([{ grammar }]) => !grammar.isNumeric)
      ? places.flat().filter(({ grammar }) => !grammar.isNumeric)
      : places.flat();
    if (best.length === 0 || hasMoves(sample.slice(0, best[0].start).flat().join('\n'))) continue;
    const meant = best.filter((place) => mayHoldGames(sample, place));
    if (meant.length === 0) return failure('table-needs-heading');
    const rows = rowsOf(text, separator, true);
    return rows ? chooseReading(meant.map((place) => readRows(rows, place))) : failure('table-damaged');
  }
  return null;
}
