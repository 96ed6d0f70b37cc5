import { message } from '../../base/message.ts';
import { opponentOf, type Seat } from '../seats.ts';
import { type Comparison, type Finding, firstFinding, plainFinding, type Recogniser } from '../theme.ts';
import { placeOf } from './grid.ts';
import type { FillerEffects } from './move.ts';
import { colourName, type PowerUp, powerUpName } from './pieces.ts';
import { capturesOf, cellsNearerTo, type FillerState, freeColours, reachOf, touches } from './state.ts';

export const THEMES = ['two-moves', 'middle', 'deny', 'wall', 'sealed', 'race', 'double', 'timing'] as const;
export type Theme = (typeof THEMES)[number];

type Fault = Comparison<FillerState, FillerEffects>;
type Line = Fault['played'];
type Recognise = Recogniser<Theme, Fault>;

/** Fewer cells than this make a weak reason. */
const NOTABLE = 3;
/** How far into a line a power-up is still put down to its first move. */
const PLIES_TO_PRIZE = 6;

const cellsFiring = ({ effects }: Line[number], kind: PowerUp): readonly number[] =>
  effects.fired.find((each) => each.kind === kind)?.cells ?? [];
const ownSteps = (line: Line, seat: Seat): Line => line.filter((step) => step.seat === seat);
const takerOf = (line: Line, cell: number): Line[number] | undefined =>
  line.slice(0, PLIES_TO_PRIZE).find(({ effects }) => effects.captured.includes(cell));
const largestCapture = (state: FillerState, seat: Seat): number[] =>
  freeColours(state)
    .map((colour) => capturesOf(state, seat, colour))
    .reduce((most, cells) => (cells.length > most.length ? cells : most));

/** The cells that `step` puts out of the other side's reach, without capturing them. */
function walledOff(before: FillerState, { seat, state, effects }: Line[number]): number[] {
  const other = opponentOf(seat);
  const rest = new Set([...effects.captured, ...reachOf(state, other), ...effects.swept[other]]);
  return reachOf(before, other).filter((cell) => !rest.has(cell));
}

/** Its pictures are of the position before the move, since nobody knows the colours after a re-deal. */
const mistimes: Recognise = ({ before, seat, played: [move], better: [best] }) => {
  const opponent = opponentOf(seat);
  for (const kind of ['bomb', 'shuffle'] as const) {
    const [fired, due] = [move, best].map((step) => cellsFiring(step, kind));
    if (fired.length === due.length) continue;
    const isEarly = fired.length > 0;
    if (kind === 'bomb' && !isEarly)
      return plainFinding('timing', message('why-bomb-late'), [...due, ...best.effects.bombed], 0);
    if (kind === 'bomb' && !touches(before, fired[0], opponent))
      return plainFinding('timing', message('why-bomb-early'), fired, 0);
    const broken = largestCapture(before, isEarly ? seat : opponent);
    if (
      kind === 'shuffle' &&
      broken.length >= NOTABLE &&
      !broken.some((cell) => (isEarly ? move : best).effects.captured.includes(cell))
    )
      return plainFinding(
        'timing',
        message(`why-shuffle-${isEarly ? 'early' : 'late'}`, { count: broken.length }),
        broken,
        0,
      );
  }
  return null;
};

const wastesDouble: Recognise = ({ seat, played: [move], better }) => {
  const [cell] = cellsFiring(move, 'double');
  const later = takerOf(better, cell);
  if (later?.seat !== seat || later.effects.points < move.effects.points + NOTABLE) return null;
  const why = message('why-double', { few: move.effects.points, many: later.effects.points });
  return {
    ...plainFinding('double', why, later.effects.captured, 0),
    sight: 2,
    moves: ownSteps(better, seat).indexOf(later) + 1,
  };
};

const losesRace: Recognise = ({ before, seat, played, better }) => {
  for (const [cell, kind] of before.powerUps.entries()) {
    const [lost, won] = [played, better].map((line) => takerOf(line, cell));
    if (kind === null || kind === 'plus' || lost?.seat !== opponentOf(seat) || won?.seat !== seat) continue;
    // The picture stops a move short, while the prize still shows.
    const finding = plainFinding(
      'race',
      message('why-race', { prize: powerUpName(kind) }),
      [cell],
      played.indexOf(lost),
    );
    return { ...finding, moves: ownSteps(better, seat).indexOf(won) + 1 };
  }
  return null;
};

const takesSealed: Recognise = ({ before, seat, played: [move], better: [best] }) => {
  const open = reachOf(before, opponentOf(seat));
  const [own, contested] = [move, best].map(({ effects }) => effects.captured.filter((cell) => open.includes(cell)));
  return move.effects.captured.length > 0 && own.length === 0 && contested.length > 0
    ? plainFinding('sealed', message('why-sealed'), move.effects.captured)
    : null;
};

const wall: Recognise = ({ before, seat, played, better }) => {
  const [own, best] = [played, better].map(([step]) => walledOff(before, step));
  if (best.length - own.length >= NOTABLE)
    return plainFinding('wall', message('why-wall-missed', { count: best.length }), best, 0);
  const [lost, anyway] = [played, better].map(([step, reply]) =>
    reply?.seat === opponentOf(seat) ? walledOff(step.state, reply) : [],
  );
  return better.length > 1 && lost.length - anyway.length >= NOTABLE
    ? plainFinding('wall', message('why-wall-allowed', { count: lost.length }), lost, 2)
    : null;
};

const leavesColour: Recognise = ({ seat, played: [, reply], better: [best] }) => {
  if (reply?.seat !== opponentOf(seat) || reply.move !== best.move || reply.effects.captured.length < NOTABLE)
    return null;
  const { captured } = reply.effects;
  return plainFinding(
    'deny',
    message('why-deny', { colour: colourName(Number(best.move), reply.state), count: captured.length }),
    captured,
    2,
  );
};

const grabs: Recognise = ({ seat, played, better }) => {
  const [own, best] = [played, better].map((line) => ownSteps(line, seat).slice(0, 2));
  if (own.length < 2 || best.length < 2 || own[0].effects.points < best[0].effects.points) return null;
  const [few, many] = [own, best].map(([first, second]) => first.effects.points + second.effects.points);
  if (many - few < NOTABLE - 1) return null;
  const cells = best.flatMap(({ effects }) => effects.captured);
  return { ...plainFinding('two-moves', message('why-two-moves', { few, many }), cells, 0), sight: 2, moves: 2 };
};

const staysBack: Recognise = ({ before, seat, played: [move], better: [best] }) => {
  const fromMiddle = (cell: number): number => {
    const { row, column } = placeOf(before, cell);
    return Math.abs(2 * row + 1 - before.rows) + Math.abs(2 * column + 1 - before.columns);
  };
  const [own, nearest] = [move, best].map(({ effects }) => Math.min(...effects.captured.map(fromMiddle)));
  const [held, gained] = [move, best].map(({ state }) => cellsNearerTo(state, seat));
  const cells = [...gained.difference(held)].filter((cell) => move.state.owners[cell] === null);
  return nearest < own && cells.length >= NOTABLE && gained.size > held.size
    ? plainFinding('middle', message('why-middle', { count: cells.length }), cells)
    : null;
};

const RECOGNISERS = [mistimes, wastesDouble, losesRace, takesSealed, wall, leavesColour, grabs, staysBack];

export const diagnose = (fault: Fault): Finding<Theme> | null => firstFinding(RECOGNISERS, fault);
