import { type Message, message } from '../../base/message.ts';
import { opponentOf, type Seat } from '../seats.ts';
import { type Comparison, type Finding, firstFinding, plainFinding, type Recogniser, withRemedy } from '../theme.ts';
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
/** Nobody with more moves than this feels short of them. */
const FEW_MOVES = 6;
/** With no more empty cells than this, a game is in its last part. */
const LATE = 20;
const LARGEST_REGION = 4;
/** How far into a line a loss is still put down to its first move. */
const PLIES_IN_VIEW = 8;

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
  if (!isOpened) return null;
  return withRemedy(plainFinding('passing', message('why-not-passed'), [reply], 2), message('remedy-passing'));
};

/** It comes before the reasons that speak of another move, which a pass is not. */
const shouldPass: Recognise = ({ better: [best] }) =>
  best.move === PASS ? plainFinding('passing', message('why-should-pass'), []) : null;

const plyShutOut = (line: Line, seat: Seat): number =>
  line.slice(0, PLIES_IN_VIEW).findIndex((step) => step.seat === seat && step.effects.wasForcedPass);

/** On a hex board whoever is ahead can then end the game by passing. */
const isShutOut: Recognise = ({ before, seat, played, better }) => {
  const ply = plyShutOut(played, seat);
  if (ply < 0 || plyShutOut(better, seat) >= 0 || emptiesOf(before).length <= COUNTABLE) return null;
  return plainFinding('mobility', message('why-shut-out'), [], ply);
};

const losesCorner: Recognise = ({ before, seat, played, better }) => {
  const opponent = opponentOf(seat);
  const isLost = (cell: number): boolean =>
    isCorner(before, cell) && plyTaking(better.slice(0, PLIES_IN_VIEW), opponent, (each) => each === cell) < 0;
  const ply = plyTaking(played.slice(0, PLIES_IN_VIEW), opponent, isLost);
  if (ply < 0) return null;
  const [[own], [corner]] = [placedBy(played), placedBy(played.slice(ply))];
  const wasOpen = placementsOf(before, opponent).includes(corner);
  if (wasOpen && placementsOf(better[0].state, opponent).includes(corner)) return null;
  const found = (theme: Theme, why: Message): Finding<Theme> => plainFinding(theme, why, [corner], ply + 1);
  if (neighboursOf(before, corner).includes(own)) {
    if (ply > 1) return found('beside-corner', message('why-beside-corner-later'));
    return withRemedy(found('beside-corner', message('why-beside-corner')), message('remedy-beside-corner'));
  }
  if (ply > 1) return found('corners', message('why-corner-later'));
  return found('corners', message(wasOpen ? 'why-corner-unguarded' : 'why-corner-given'));
};

/** A corner that goes later, and not through the move's own disc, is a reason only for want of a nearer one. */
const plainlyLosesCorner: Recognise = (fault) => {
  const finding = losesCorner(fault);
  return finding?.why.code === 'why-corner-later' ? null : finding;
};

const isWipedOut: Recognise = ({ seat, played }) => {
  const ply = played.slice(0, PLIES_IN_VIEW).findIndex(({ state }) => state.scores[seat] === 0);
  return ply < 0 ? null : plainFinding('mobility', message('why-wiped-out'), [], ply + 1);
};

/** Late in a game the inner cell beside a corner is often right, and sooner seldom. */
const risksCorner: Recognise = ({ before, played, better }) => {
  const cornerBeside = (line: Line): number | undefined =>
    placedBy(line)
      .filter((cell) => !isOnRim(before, cell))
      .flatMap((cell) => neighboursOf(before, cell))
      .find((cell) => isCorner(before, cell) && before.cells[cell] === null);
  const corner = cornerBeside(played);
  if (corner === undefined || cornerBeside(better) !== undefined || emptiesOf(before).length <= LATE) return null;
  return plainFinding('beside-corner', message('why-risks-corner'), [corner]);
};

const missesCorner: Recognise = ({ before, played, better }) => {
  const [isTaken, isBest] = [played, better].map((line) => placedBy(line).some((cell) => isCorner(before, cell)));
  if (!isBest || isTaken) return null;
  return withRemedy(plainFinding('corners', message('why-corner-missed'), placedBy(better)), message('remedy-corners'));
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
  const finding = plainFinding('parity', message('why-parity', { count: even.length }), even, lost + 1);
  return odd.length < LARGEST_REGION ? withRemedy(finding, message('remedy-parity'), odd, won + 1) : finding;
};

const losesEdge: Recognise = ({ before, seat, played: [move, reply], better }) => {
  const cell = reply?.effects.placed ?? null;
  if (cell === null || !isOnRim(before, cell) || isCorner(before, cell) || better[1]?.move === reply.move) return null;
  const alongEdge = (each: number): boolean =>
    waysOff(before, cell).every((way) => waysOff(before, each).includes(way));
  const sides = neighboursOf(before, cell).filter((each) => alongEdge(each) && reply.state.cells[each] === seat);
  const found = (why: Message, cells: readonly number[]): Finding<Theme> => {
    const finding = plainFinding('edges', why, cells, 2);
    return placedBy(better).some(alongEdge) ? finding : withRemedy(finding, message('remedy-edges'), []);
  };
  if (sides.length === 2 && sides.some((each) => each === move.effects.placed))
    return found(message('why-wedge'), [cell, ...sides]);
  const taken = reply.effects.flipped.filter(alongEdge);
  return taken.some((each) => each === move.effects.placed) ? found(message('why-edge-lost'), taken) : null;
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
  if (shelter.length === 0) return null;
  return withRemedy(plainFinding('recesses', message('why-recesses'), shelter), message('remedy-recesses'));
};

const missesStable: Recognise = ({ before, seat, played, better }) => {
  const [own, best] = [played, better].map(([{ state }]) => stableDiscs(state, seat));
  const cells = [...best.difference(stableDiscs(before, seat))];
  return best.size - own.size > NOTABLE
    ? withRemedy(
        plainFinding('stable', message('why-stable', { count: cells.length }), cells),
        message('remedy-stable'),
      )
    : null;
};

const givesMoves: Recognise = ({ seat, played, better }) => {
  const [many, few] = [played, better].map(([{ state }]) => placementsOf(state, opponentOf(seat)));
  if (many.length - few.length < NOTABLE) return null;
  const finding = plainFinding('mobility', message('why-mobility', { many: many.length, few: few.length }), many);
  return withRemedy(finding, message('remedy-mobility', { few: few.length }), few);
};

const losesMoves: Recognise = ({ seat, played, better }) => {
  if (played.length < 2 || better.length < 2) return null;
  const [few, many] = [played, better].map(([, { state }]) => placementsOf(state, seat));
  if (many.length - few.length < NOTABLE || few.length === 0 || few.length > FEW_MOVES) return null;
  return plainFinding('mobility', message('why-few-moves', { few: few.length, many: many.length }), few, 2);
};

const isLoud: Recognise = ({ played, better }) => {
  const [loud, quiet] = [played, better].map(([{ state, effects }]) => {
    const empties = emptiesOf(state);
    return effects.flipped.filter((cell) => neighboursOf(state, cell).some((each) => empties.includes(each)));
  });
  if (loud.length - quiet.length < NOTABLE) return null;
  const finding = plainFinding('frontier', message('why-frontier', { many: loud.length, few: quiet.length }), loud);
  return withRemedy(finding, message('remedy-frontier'), better[0].effects.flipped);
};

const miscounts: Recognise = ({ before, seat, played, better }) => {
  const [end, bestEnd] = [played, better].map((line) => line[line.length - 1].state);
  if (emptiesOf(before).length > COUNTABLE || end.turn !== null || bestEnd.turn !== null) return null;
  const counts = { own: end.scores[seat], other: end.scores[opponentOf(seat)], best: bestEnd.scores[seat] };
  const finding = plainFinding('counting', message('why-counting', counts), [], played.length);
  const remedy = message('remedy-counting', { own: counts.best, other: bestEnd.scores[opponentOf(seat)] });
  return withRemedy(finding, remedy, [], better.length);
};

// prettier-ignore
const RECOGNISERS = [
  isWipedOut, passing, plainlyLosesCorner, missesCorner, risksCorner, parity, losesEdge, shouldPass,
  missesStable, givesMoves, isLoud, missesShelter, miscounts, isShutOut, losesMoves, losesCorner,
];

export function diagnose(fault: Fault): Finding<Theme> | null {
  const finding = firstFinding(RECOGNISERS, fault);
  const isOfEnding = finding?.theme === 'parity' || finding?.theme === 'counting';
  return isOfEnding && emptiesOf(fault.before).length <= COUNTABLE ? { ...finding, moves: 'all' } : finding;
}
