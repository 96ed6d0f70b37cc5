import { message } from '../../base/message.ts';
import { opponentOf, type Seat } from '../seats.ts';
import { type Comparison, type Finding, firstFinding, plainFinding, type Recogniser, withRemedy } from '../theme.ts';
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
const movesUpTo = (step: Line[number], line: Line): number => ownSteps(line, step.seat).indexOf(step) + 1;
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
    if (kind === 'bomb' && !isEarly) {
      const finding = plainFinding('timing', message('why-bomb-late'), best.effects.bombed, 0);
      return withRemedy(finding, message('remedy-timing'));
    }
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

const endsGame: Recognise = ({ seat, played: [{ state }], better: [best] }) => {
  if (state.turn !== null || best.state.turn === null) return null;
  const why = message('why-ends-game', { own: state.scores[seat], other: state.scores[opponentOf(seat)] });
  return plainFinding('two-moves', why, []);
};

const idles: Recognise = ({ before, played: [move], better: [{ effects }] }) => {
  if (move.effects.points > 0 || effects.points < NOTABLE - 1) return null;
  const why = message('why-idle', { colour: colourName(Number(move.move), before), many: effects.points });
  return plainFinding('two-moves', why, effects.captured, 0);
};

const wastesDouble: Recognise = ({ seat, played: [move], better }) => {
  const [cell] = cellsFiring(move, 'double');
  const later = takerOf(better, cell);
  if (later?.seat !== seat || later.effects.points < move.effects.points + NOTABLE) return null;
  const why = message('why-double', { few: move.effects.points, many: later.effects.points });
  const { captured } = later.effects;
  const finding = { ...plainFinding('double', why, captured, 0), sight: 2, moves: movesUpTo(later, better) };
  return withRemedy(
    finding,
    message('remedy-double', { many: later.effects.points }),
    captured,
    better.indexOf(later) + 1,
  );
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
    const remedy = message('remedy-race', { prize: powerUpName(kind) });
    return withRemedy({ ...finding, moves: movesUpTo(won, better) }, remedy, [cell], better.indexOf(won) + 1);
  }
  return null;
};

/** A power-up that they take soon after the fault, and that the better move keeps from them for as long as is seen. */
const letsThrough: Recognise = ({ before, seat, played, better }) => {
  for (const [cell, kind] of before.powerUps.entries()) {
    const lost = takerOf(played, cell);
    if (kind === null || kind === 'plus' || lost?.seat !== opponentOf(seat)) continue;
    const ply = played.indexOf(lost);
    if (better.length > ply + 2 && !better.some(({ effects }) => effects.captured.includes(cell)))
      return plainFinding('race', message('why-let-through', { prize: powerUpName(kind) }), [cell], ply);
  }
  return null;
};

/** A power-up that the better move soon wins, and that the fault does not for as long as is seen. */
const passesUp: Recognise = ({ before, seat, played, better }) => {
  for (const [cell, kind] of before.powerUps.entries()) {
    const won = takerOf(better, cell);
    if (kind === null || kind === 'plus' || won?.seat !== seat || played.length <= better.indexOf(won) + 2) continue;
    if (ownSteps(played, seat).some(({ effects }) => effects.captured.includes(cell))) continue;
    const finding = plainFinding('race', message('why-passed-up', { prize: powerUpName(kind) }), [cell], 0);
    return { ...finding, sight: movesUpTo(won, better), moves: movesUpTo(won, better) };
  }
  return null;
};

const takesSealed: Recognise = ({ before, seat, played: [move], better: [best] }) => {
  const open = reachOf(before, opponentOf(seat));
  const [own, contested] = [move, best].map(({ effects }) => effects.captured.filter((cell) => open.includes(cell)));
  return move.effects.captured.length > 0 && own.length === 0 && contested.length > 0
    ? withRemedy(plainFinding('sealed', message('why-sealed'), move.effects.captured), message('remedy-sealed'))
    : null;
};

const wall: Recognise = ({ before, seat, played, better }) => {
  const [own, best] = [played, better].map(([step]) => walledOff(before, step));
  if (best.length - own.length >= NOTABLE)
    return withRemedy(
      plainFinding('wall', message('why-wall-missed', { count: best.length }), best, 0),
      message('remedy-wall'),
    );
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
  const colour = colourName(Number(best.move), reply.state);
  const finding = plainFinding('deny', message('why-deny', { colour, count: captured.length }), captured, 2);
  return withRemedy(finding, message('remedy-deny', { colour }));
};

const grabs: Recognise = ({ seat, played, better }) => {
  const [own, best] = [played, better].map((line) => ownSteps(line, seat).slice(0, 2));
  if (own.length < 2 || best.length < 2) return null;
  const [few, many] = [own, best].map(([first, second]) => first.effects.points + second.effects.points);
  if (many - few < NOTABLE - 1) return null;
  const cells = best.flatMap(({ effects }) => effects.captured);
  const finding = {
    ...plainFinding('two-moves', message('why-two-moves', { few, many }), cells, 0),
    sight: 2,
    moves: 2,
  };
  const isGreedy = own[0].effects.points > best[0].effects.points;
  return isGreedy ? withRemedy(finding, message('remedy-two-moves'), cells, better.indexOf(best[1]) + 1) : finding;
};

const feeds: Recognise = ({ seat, played, better }) => {
  const [given, least] = [played, better].map((line) => ownSteps(line, opponentOf(seat)).slice(0, 2));
  if (given.length < 2 || least.length < 2) return null;
  const [many, few] = [given, least].map(([first, second]) => first.effects.points + second.effects.points);
  if (many - few < NOTABLE) return null;
  const cells = given.flatMap(({ effects }) => effects.captured);
  return plainFinding('two-moves', message('why-their-two-moves', { many, few }), cells, played.indexOf(given[1]) + 1);
};

/** The cells that the better move would put its player nearest to, and the fault does not. None unless that is a gain. */
function groundLost({ seat, played: [move], better: [best] }: Fault): number[] {
  const [held, gained] = [move, best].map(({ state }) => cellsNearerTo(state, seat));
  const cells = [...gained.difference(held)].filter((cell) => move.state.owners[cell] === null);
  return cells.length >= NOTABLE && gained.size > held.size ? cells : [];
}

const givesGround: Recognise = (fault) => {
  const cells = groundLost(fault);
  return cells.length > 0 ? plainFinding('middle', message('why-ground', { count: cells.length }), cells) : null;
};

const staysBack: Recognise = (fault) => {
  const {
    before,
    played: [move],
    better: [best],
  } = fault;
  const fromMiddle = (cell: number): number => {
    const { row, column } = placeOf(before, cell);
    return Math.abs(2 * row + 1 - before.rows) + Math.abs(2 * column + 1 - before.columns);
  };
  const [own, nearest] = [move, best].map(({ effects }) => Math.min(...effects.captured.map(fromMiddle)));
  const cells = groundLost(fault);
  return nearest < own && cells.length > 0
    ? withRemedy(
        plainFinding('middle', message('why-middle', { count: cells.length }), cells),
        message('remedy-middle'),
      )
    : null;
};

// prettier-ignore
const RECOGNISERS = [
  mistimes, wastesDouble, losesRace, takesSealed, wall, endsGame, leavesColour, idles, grabs, staysBack,
  letsThrough, feeds, passesUp, givesGround,
];

export const diagnose = (fault: Fault): Finding<Theme> | null => firstFinding(RECOGNISERS, fault);
