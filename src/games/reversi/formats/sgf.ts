// SGF, and the Generic Game Format of Othello servers, which is SGF with other properties and no ";" between moves:
// (;GM[2]SZ[8]AB[e4][d5]AW[d4][e5];B[f5];W[d6])   (;GM[Othello]BO[8 ... *]B[f5//0.1]W[d6];)
import { excerpt, message } from '../../../base/message.ts';
import { failure, ok, type Result } from '../../../base/result.ts';
import type { Choices } from '../../game.ts';
import type { Seat } from '../../seats.ts';
import { type Found, leadInScore, type WrittenGame, type WrittenMove } from '../../transcript.ts';
import { geometryOf } from '../geometry.ts';
import { PASS } from '../rules.ts';
import { SQUARE_SIZES } from '../setup.ts';
import { readBoardLine, startFrom } from './board-string.ts';

/** A game opens with anything but a move. So may a variation. */
const OPENING = /\(\s{0,4};\s{0,4}([a-z]\s?[a-z]|c)\s?\[/gi;
const ROOT_PROPERTIES = ['gm', 'ff'];
const ALL_BUT_BRACKETS = /\[[^\]\\]*(?:\\[^][^\]\\]*){0,2000}\]?|[^()[]+/g;
/** A mail program may have broken a line anywhere. */
const TOKEN = /[\s;]*(?:([()])|([a-z][a-z\s]{0,9})?\[([^\]\\]*(?:\\[^][^\]\\]*){0,2000})\])/iy;
/** Nearly every token is a plain move, which this takes with less work. */
const PLAIN_MOVE = /;?[BW]\[[a-jA-J]\d(?:\/[-+\d./]{0,30})?\]/y;
const WRITTEN_PASS = /^(?:pass|pa|ps|--|tt|@@@@|)$/;
const RESIGNATION = 'resign';
/** The PGN header for each property that is only kept. */
const KEPT = { pc: 'Site', ro: 'Round', br: 'BlackElo', rb: 'BlackElo', wr: 'WhiteElo', rw: 'WhiteElo' };
const SETUP_PROPERTIES = ['ab', 'aw', 'ae'];

interface SgfRecord {
  readonly properties: Map<string, string[]>;
  readonly moves: WrittenMove[];
}

const tight = (text: string): string => (/\s/.test(text) ? text.replaceAll(/\s/g, '') : text).toLowerCase();
const unescaped = (text: string): string => (text.includes('\\') ? text.replaceAll(/\\\n?([^])/g, '$1') : text);

/** SGF's own way to name a cell is two letters. */
const cellOf = (point: string): string =>
  /^[a-j]{2}$/.test(point) ? `${point[0]}${'abcdefghij'.indexOf(point[1]) + 1}` : point;

/** A move may be followed by its value and its time, each after a slash. */
function moveOf(value: string): string {
  const slash = value.indexOf('/');
  const move = tight(slash < 0 ? value : value.slice(0, slash));
  return WRITTEN_PASS.test(move) ? PASS : cellOf(move);
}

/** A node's properties come in any order, so its comment may stand before its move. */
const isBeforeItsMove = (text: string, { 0: comment, index }: RegExpExecArray): boolean =>
  /^\s*;/.test(comment) && /^\s*[BW]\[/.test(text.slice(index + comment.length, index + comment.length + 10));

function readRecord(text: string): Result<SgfRecord> {
  const record: SgfRecord = { properties: new Map(), moves: [] };
  const { properties, moves } = record;
  const branchPoints: number[] = [];
  let [after, name, early] = [-1, '', ''];
  const addMove = (move: string, seat: Seat): void => {
    if (move !== RESIGNATION) after = moves.push({ move, seat, after, comment: early }) - 1;
    early = '';
  };
  for (let place = 0; ;) {
    PLAIN_MOVE.lastIndex = TOKEN.lastIndex = place;
    if (PLAIN_MOVE.test(text)) {
      if (text[place] === ';') place++;
      name = text[place] === 'B' ? 'b' : 'w';
      addMove(text.slice(place + 2, place + 4).toLowerCase(), name === 'b' ? 0 : 1);
      place = PLAIN_MOVE.lastIndex;
      continue;
    }
    const token = TOKEN.exec(text);
    if (!token) break;
    place = TOKEN.lastIndex;
    const { 1: bracket, 2: written, 3: value } = token;
    if (bracket) {
      if (bracket === '(') branchPoints.push(after);
      else after = branchPoints.pop() ?? -1;
      if (branchPoints.length === 0) return ok(record);
      continue;
    }
    if (written) name = tight(written);
    if (name === 'b' || name === 'w') addMove(moveOf(value), name === 'b' ? 0 : 1);
    else if (name === 'c' && moves.length > 0 && isBeforeItsMove(text, token)) early = unescaped(value);
    else if (name === 'c' && after >= 0) moves[after].comment += ` ${unescaped(value)}`;
    else if (moves.length > 0 && SETUP_PROPERTIES.includes(name)) return failure('sgf-setup-among-moves');
    else if (properties.has(name)) properties.get(name)?.push(value);
    else properties.set(name, [value]);
  }
  const problem = message(/^\d+$/.test(properties.get('gm')?.[0] ?? '') ? 'sgf-damaged' : 'ggf-damaged');
  return failure('at-move', { number: moves.length + 1, problem });
}

/** A server writes the same start in nearly every game. */
let lastStart: { readonly written: string; readonly choices: Choices } | undefined;

function readGgfStart(written: string): Result<Choices> {
  if (lastStart?.written !== written) {
    const read = readBoardLine(tight(written));
    if (!read?.ok || read.value.rest !== '') return failure('ggf-unknown-board');
    lastStart = { written, choices: read.value.choices };
  }
  return ok(lastStart.choices);
}

/** AB and AW give the whole start. */
function readSgfStart({ properties, moves }: SgfRecord, size: number): Result<Choices> {
  if (!properties.has('ab') && !properties.has('aw')) return ok({ size });
  if (!SQUARE_SIZES.some((each) => each === size)) return failure('unknown-size');
  const { cellNamed, places } = geometryOf({ shape: 'square', extent: size });
  const cells = places.map(() => '_');
  for (const [index, name] of SETUP_PROPERTIES.entries()) {
    for (const point of properties.get(name) ?? []) {
      // "dd:ee" is a rectangle, by its first and last cells.
      const corners = tight(point)
        .split(':')
        .map((corner) => places[cellNamed.get(cellOf(corner)) ?? -1]);
      const [first, last = first] = corners;
      if (corners.length > 2 || !corners.every(Boolean) || first.q > last.q || first.r > last.r) {
        return failure('not-a-cell', { text: excerpt(point), example: 'f5' });
      }
      for (let r = first.r; r <= last.r; r++) cells.fill('XO_'[index], r * size + first.q, r * size + last.q + 1);
    }
  }
  const side = properties.get('pl')?.[0];
  return ok(startFrom(cells.join(''), side === undefined ? (moves.at(0)?.seat ?? 0) : /w|2/i.test(side) ? 1 : 0));
}

/** "B+12", "W+R", "0" or "Draw" in SGF, Black's lead in GGF, or a result as PGN writes it. */
function leadOf(result: string): number | undefined {
  const [, side, margin] = /^([bw])\+(-?\d+$)?/.exec(result) ?? [];
  if (side) return (side === 'b' ? 1 : -1) * Number(margin ?? 1);
  if (result === 'draw') return 0;
  return /^[+-]?\d+(?:\.\d*)?(?::\w)?$/.test(result) ? parseFloat(result) : leadInScore(result);
}

function readGame(text: string): Result<WrittenGame> {
  const record = readRecord(text);
  if (!record.ok) return record;
  const { properties, moves } = record.value;
  const textOf = (name: string): string => unescaped(properties.get(name)?.[0] ?? '');
  const [game, type, ruleSet, size] = ['gm', 'ty', 'ru', 'sz'].map((name) => tight(textOf(name)));

  // SGF that names no game is of Go.
  if ((/^\d+$/.test(game) && game !== '2') || (game === '' && Number(size) > 10)) return failure('sgf-other-game');
  if (!['', '2', 'othello', 'reversi'].includes(game)) return failure('ggf-other-game', { text: excerpt(game) });
  if (type.includes('a') || ruleSet.includes('anti')) return failure('ggf-anti-othello');
  const choices = properties.has('bo')
    ? readGgfStart(textOf('bo'))
    : readSgfStart(record.value, Number(/\d+/.exec(size || type)?.[0] ?? 8));
  if (!choices.ok) return choices;
  return ok({
    choices: choices.value,
    moves,
    names: [textOf('pb'), textOf('pw')],
    event: textOf('ev') || textOf('gn'),
    date: textOf('dt'),
    // Cassio writes "B+" whoever won.
    lead: /cassio/i.test(textOf('ap')) ? undefined : leadOf(tight(textOf('re'))),
    tags: Object.entries(KEPT).map(([name, header]) => [header, textOf(name)]),
    comment: textOf('c'),
  });
}

function bracketsLeftOpen(text: string): number {
  const brackets = text.replaceAll(ALL_BUT_BRACKETS, '');
  return brackets.length - 2 * brackets.replaceAll('(', '').length;
}

/** A property that only a game's root has starts a new game, so that one that was cut short takes no other with it. */
function findStarts(text: string): number[] {
  const starts: number[] = [];
  let [depth, last] = [0, 0];
  for (const { 1: name, index } of text.matchAll(OPENING)) {
    const isRoot = starts.length === 0 || ROOT_PROPERTIES.includes(tight(name));
    depth = isRoot ? 0 : Math.max(0, depth + bracketsLeftOpen(text.slice(last, index)));
    if (depth === 0) starts.push(index);
    last = index;
  }
  return starts;
}

export function readSgfOrGgf(text: string): Found<WrittenGame>[] | null {
  const starts = findStarts(text);
  if (starts.length === 0) return null;
  return starts.map((start, index) => () => readGame(text.slice(start, starts.at(index + 1))));
}
