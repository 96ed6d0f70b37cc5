import { message } from '../../base/message.ts';
import { opponentOf, type Seat } from '../seats.ts';
import { type Comparison, type Finding, firstFinding, plainFinding, type Recogniser } from '../theme.ts';
import { liveCells } from './engine/layout.ts';
import { stableDiscs } from './engine/stable-discs.ts';
import { geometryOf } from './geometry.ts';
import { flipsFrom, PASS, type ReversiEffects, type ReversiState } from './rules.ts';

// prettier-ignore
export const THEMES = [
  'corners', 'beside-corner', 'mobility', 'frontier', 'stable', 'edges', 'recesses', 'passing', 'parity', 'counting',
] as const;
export type Theme = (typeof THEMES)[number];

type Fault = Comparison<ReversiState, ReversiEffects>;
type Line = Fault['played'];
type Recognise = Recogniser<Theme, Fault>;

/** A smaller difference in moves or discs is no reason. */
const NOTABLE = 2;
/** An ending with no more empty cells than this can be counted, and is played out. */
const COUNTABLE = 8;
const LARGEST_REGION = 4;
/** How far into a line a lost corner is still put down to its first move. */
const PLIES_TO_CORNER = 8;

const neighboursOf = (state: ReversiState, cell: number): number[] =>
  geometryOf(state).rays[cell].flatMap((ray) => ray.slice(0, 1));
const isCorner = (state: ReversiState, cell: number): boolean => neighboursOf(state, cell).length === 3;
/** The directions that lead straight off the board. The cells of one edge share them. */
const waysOff = (state: ReversiState, cell: number): number[] =>
  geometryOf(state).rays[cell].flatMap((ray, way) => (ray.length === 0 ? [way] : []));
const isOnRim = (state: ReversiState, cell: number): boolean => waysOff(state, cell).length > 0;
const emptiesOf = (state: ReversiState): number[] => liveCells(state).filter((cell) => state.cells[cell] === null);
const placementsOf = (state: ReversiState, seat: Seat): number[] =>
  emptiesOf(state).filter((cell) => flipsFrom(state, cell, seat).length > 0);
const placedBy = ([{ effects }]: Line): number[] => (effects.placed === null ? [] : [effects.placed]);

/** Where in `line` the seat first takes a cell that `isWanted`, or -1. */
const plyTaking = (line: Line, seat: Seat, isWanted: (cell: number) => boolean): number =>
  line.findIndex((step) => step.seat === seat && step.effects.placed !== null && isWanted(step.effects.placed));

const passing: Recognise = ({ seat, played, better }) => {
  if (played[0].move === PASS) return plainFinding('passing', message('why-passed'), placedBy(better));
  if (better[0].move !== PASS) return null;
  const reply = played.at(1)?.effects.placed ?? null;
  const isOpened = reply !== null && !placementsOf(better[0].state, opponentOf(seat)).includes(reply);
  return isOpened ? plainFinding('passing', message('why-not-passed'), [reply], 2) : null;
};

const losesCorner: Recognise = ({ before, seat, played, better }) => {
  const opponent = opponentOf(seat);
  const isLost = (cell: number): boolean =>
    isCorner(before, cell) && plyTaking(better.slice(0, PLIES_TO_CORNER), opponent, (each) => each === cell) < 0;
  const ply = plyTaking(played.slice(0, PLIES_TO_CORNER), opponent, isLost);
  if (ply < 0) return null;
  const [[own], [corner]] = [placedBy(played), placedBy(played.slice(ply))];
  const wasOpen = placementsOf(before, opponent).includes(corner);
  if (wasOpen && placementsOf(better[0].state, opponent).includes(corner)) return null;
  if (neighboursOf(before, corner).includes(own))
    return plainFinding(
      'beside-corner',
      message(ply === 1 ? 'why-beside-corner' : 'why-beside-corner-later'),
      [corner, own],
      ply + 1,
    );
  return ply === 1
    ? plainFinding('corners', message(wasOpen ? 'why-corner-unguarded' : 'why-corner-given'), [corner], 2)
    : null;
};

const missesCorner: Recognise = ({ before, played, better }) => {
  const [isTaken, isBest] = [played, better].map((line) => placedBy(line).some((cell) => isCorner(before, cell)));
  return isBest && !isTaken ? plainFinding('corners', message('why-corner-missed'), placedBy(better)) : null;
};

function regionOf(state: ReversiState, start: number): number[] {
  const empties = emptiesOf(state);
  const region = new Set([start]);
  for (const cell of region) for (const next of neighboursOf(state, cell)) if (empties.includes(next)) region.add(next);
  return [...region];
}

/** Which step of `line` fills the last cell of `region`, or -1 if it is not filled. */
const plyFilling = (line: Line, region: readonly number[]): number =>
  line.findIndex(({ state }) => region.every((cell) => state.cells[cell] !== null));

const parity: Recognise = ({ before, seat, played, better }) => {
  const [even, odd] = [played, better].map((line) => placedBy(line).flatMap((cell) => regionOf(before, cell)));
  if (even.length % 2 === 1 || odd.length % 2 === 0 || even.length > LARGEST_REGION) return null;
  const [lost, won] = [plyFilling(played, even), plyFilling(better, odd)];
  if (played[lost]?.seat !== opponentOf(seat) || better[won]?.seat !== seat) return null;
  return plainFinding('parity', message('why-parity', { count: even.length }), even, lost + 1);
};

const losesEdge: Recognise = ({ before, seat, played: [move, reply], better }) => {
  const cell = reply?.effects.placed ?? null;
  if (cell === null || !isOnRim(before, cell) || isCorner(before, cell) || better[1]?.move === reply.move) return null;
  const alongEdge = (each: number): boolean =>
    waysOff(before, cell).every((way) => waysOff(before, each).includes(way));
  const sides = neighboursOf(before, cell).filter((each) => alongEdge(each) && reply.state.cells[each] === seat);
  if (sides.length === 2 && sides.some((each) => each === move.effects.placed))
    return plainFinding('edges', message('why-wedge'), [cell, ...sides], 2);
  const taken = reply.effects.flipped.filter(alongEdge);
  return taken.some((each) => each === move.effects.placed)
    ? plainFinding('edges', message('why-edge-lost'), taken, 2)
    : null;
};

/** Every inner cell of a hex board lies between two recesses, which close one of its three lines. */
const missesShelter: Recognise = ({ before, seat, played, better }) => {
  const safe = stableDiscs(before, seat);
  const [own, best] = [played, better].map(([{ state }]) =>
    [...stableDiscs(state, seat).difference(safe)].filter((cell) => !isOnRim(before, cell)),
  );
  if (own.length > 0 || best.length === 0) return null;
  const live = liveCells(before);
  const shelter = neighboursOf(before, best[0]).filter((cell) => !live.includes(cell));
  return shelter.length > 0 ? plainFinding('recesses', message('why-recesses'), shelter) : null;
};

const missesStable: Recognise = ({ before, seat, played, better }) => {
  const [own, best] = [played, better].map(([{ state }]) => stableDiscs(state, seat));
  const cells = [...best.difference(stableDiscs(before, seat))];
  return best.size - own.size > NOTABLE
    ? plainFinding('stable', message('why-stable', { count: cells.length }), cells)
    : null;
};

const givesMoves: Recognise = ({ seat, played, better }) => {
  const [many, few] = [played, better].map(([{ state }]) => placementsOf(state, opponentOf(seat)));
  return many.length - few.length >= NOTABLE
    ? plainFinding('mobility', message('why-mobility', { many: many.length, few: few.length }), many)
    : null;
};

const isLoud: Recognise = ({ played, better }) => {
  const [loud, quiet] = [played, better].map(([{ state, effects }]) => {
    const empties = emptiesOf(state);
    return effects.flipped.filter((cell) => neighboursOf(state, cell).some((each) => empties.includes(each)));
  });
  return loud.length - quiet.length >= NOTABLE
    ? plainFinding('frontier', message('why-frontier', { many: loud.length, few: quiet.length }), loud)
    : null;
};

const miscounts: Recognise = ({ before, seat, played, better }) => {
  const [end, bestEnd] = [played, better].map((line) => line[line.length - 1].state);
  if (emptiesOf(before).length > COUNTABLE || end.turn !== null || bestEnd.turn !== null) return null;
  const counts = { own: end.scores[seat], other: end.scores[opponentOf(seat)], best: bestEnd.scores[seat] };
  return plainFinding('counting', message('why-counting', counts), placedBy(played), played.length);
};

// prettier-ignore
const RECOGNISERS = [
  passing, losesCorner, missesCorner, parity, losesEdge, missesShelter, missesStable, givesMoves, isLoud, miscounts,
];

export function diagnose(fault: Fault): Finding<Theme> | null {
  const finding = firstFinding(RECOGNISERS, fault);
  const isOfEnding = finding?.theme === 'parity' || finding?.theme === 'counting';
  return isOfEnding && emptiesOf(fault.before).length <= COUNTABLE ? { ...finding, moves: 'all' } : finding;
}
