import { range } from '../../base/arrays.ts';
import { message } from '../../base/message.ts';
import { opponentOf, type Seat } from '../seats.ts';
import { type Comparison, type Finding, firstFinding, plainFinding, type Recogniser, withRemedy } from '../theme.ts';
import { LINES } from './engine/lines.ts';
import { COLUMNS, type Connect4Effects, type Connect4State, landingCell, linesThrough, ROWS } from './rules.ts';

// prettier-ignore
export const THEMES = [
  'win-at-once', 'block', 'centre', 'open-three', 'under-threat', 'two-threats', 'stacked', 'forcing', 'odd-even', 'waiting',
] as const;
export type Theme = (typeof THEMES)[number];

type Fault = Comparison<Connect4State, Connect4Effects>;

/** The win that a fault allowed or let slip. */
interface Win {
  readonly line: Fault['played'];
  readonly winner: Seat;
  readonly isMissed: boolean;
  /** The winner's moves. */
  readonly length: number;
}

type Given = Fault & { readonly win: Win };

const CENTRE = (COLUMNS - 1) / 2;
/** With more discs than this, the centre is seldom the reason. */
const OPENING_DISCS = 12;
/** A win that is no longer than this can be seen, and needs no general idea. */
const SHORT_WIN = 3;
const LONGEST_PLAYED_OUT = 8;

const rowOf = (cell: number): number => ROWS - Math.floor(cell / COLUMNS);
const wins = ({ cells }: Connect4State, cell: number, seat: Seat): boolean =>
  cells[cell] === null && linesThrough(cells, cell, seat).length > 0;

/** Where `seat` could drop a disc and win. */
const threatsOf = (state: Connect4State, seat: Seat): number[] =>
  range(COLUMNS)
    .flatMap((column) => landingCell(state, column) ?? [])
    .filter((cell) => wins(state, cell, seat));

function winIn(line: Fault['played'], winner: Seat, isMissed: boolean): Win | null {
  const length = line.filter(({ seat }) => seat === winner).length;
  return line.at(-1)?.state.winner === winner ? { line, winner, isMissed, length } : null;
}

const inOne: Recogniser<Theme, Given> = ({ before, win: { line, winner, isMissed, length } }) => {
  if (length > 1) return null;
  if (isMissed) {
    const finding = plainFinding('win-at-once', message('why-win-at-once'), line[0].state.winningCells);
    return withRemedy(finding, message('remedy-win-at-once'));
  }
  const { cell } = line[1].effects;
  const theme = threatsOf(before, winner).includes(cell) ? 'block' : 'under-threat';
  return withRemedy(plainFinding(theme, message(`why-${theme}`), [cell], 2), message(`remedy-${theme}`));
};

/** Every longer win ends in one of three ways: two threats side by side, two stacked, or a move made under one. */
const byEnding: Recogniser<Theme, Given> = ({ win: { line, winner, isMissed, length } }) => {
  const shown = line.length - 2;
  const { state } = line[shown - 1];
  const threats = threatsOf(state, winner);
  const found = (theme: Theme, why: Finding<Theme>['why'], cells: readonly number[]): Finding<Theme> =>
    isMissed
      ? plainFinding(theme, why, [...new Set(cells.flatMap((cell) => linesThrough(state.cells, cell, winner)))])
      : plainFinding(theme, why, cells, shown);
  const how = isMissed ? 'missed' : 'allowed';
  const shownWon = (finding: Finding<Theme>, cells: readonly number[]): Finding<Theme> =>
    isMissed ? withRemedy(finding, message(`remedy-${finding.theme}`), cells, shown) : finding;

  if (threats.length === 0) {
    const { cell } = line[shown + 1].effects;
    const row = rowOf(cell);
    // Left to fill up, the odd rows fall to the first player and the even rows to the second.
    return row % 2 !== winner
      ? shownWon(found('odd-even', message(`why-odd-even-${how}`, { row }), [cell]), [cell])
      : found('waiting', message(`why-waiting-${how}`), [cell]);
  }
  const cells = threats.length > 1 ? threats : [threats[0], threats[0] - COLUMNS];
  const theme = threats.length > 1 ? 'two-threats' : 'stacked';
  if (length > 2) {
    const isForcing = line
      .slice(0, shown)
      .every((step) => step.seat !== winner || threatsOf(step.state, winner).length > 0);
    return isForcing
      ? shownWon(found('forcing', message(`why-forcing-${how}`), cells), cells)
      : found(theme, message(`why-later-${theme}-${how}`), cells);
  }
  const [left, right] = cells;
  const isOpenThree =
    rowOf(left) === 1 && right === left + 4 && [1, 2, 3].every((step) => state.cells[left + step] === winner);
  const named = isOpenThree ? 'open-three' : theme;
  return shownWon(found(named, message(`why-${named}-${how}`), cells), cells);
};

const inSight: Recogniser<Theme, Given> = (given) => {
  const finding = byEnding(given);
  return given.win.length <= SHORT_WIN || finding?.theme === 'forcing' ? finding : null;
};

const spoilsOwnThreat: Recogniser<Theme, Given> = ({ before, seat, played: [move, reply] }) => {
  const above = move.effects.cell - COLUMNS;
  if (reply?.effects.cell !== above || !wins(before, above, seat)) return null;
  const finding = plainFinding('waiting', message('why-spoils-threat'), linesThrough(before.cells, above, seat), 2);
  return withRemedy(finding, message('remedy-waiting'));
};

const leavesCentre: Recogniser<Theme, Fault> = ({ before, played, better }) => {
  const [own, best] = [played, better].map(([{ effects }]) => effects.cell);
  const [few, many] = [own, best].map((cell) => LINES.filter((line) => line.includes(cell)).length);
  const isOpening = before.cells.filter((owner) => owner !== null).length < OPENING_DISCS;
  return isOpening && best % COLUMNS === CENTRE && few < many
    ? withRemedy(plainFinding('centre', message('why-centre', { few, many }), [best]), message('remedy-centre'))
    : null;
};

const RECOGNISERS = [inOne, inSight, spoilsOwnThreat, leavesCentre, byEnding];

export function diagnose(fault: Fault): Finding<Theme> | null {
  const { seat, played, better } = fault;
  const missed = winIn(better, seat, true);
  const allowed = winIn(played, opponentOf(seat), false);
  const win = allowed && (!missed || allowed.length < missed.length) ? allowed : missed;
  const finding = win ? firstFinding(RECOGNISERS, { ...fault, win }) : leavesCentre(fault);
  // The centre is worth having without any win in view.
  const sight = Math.min(win?.length ?? Infinity, finding?.theme === 'centre' ? SHORT_WIN + 1 : Infinity);
  return finding && { ...finding, sight, moves: missed && missed.length <= LONGEST_PLAYED_OUT ? 'all' : 1 };
}
