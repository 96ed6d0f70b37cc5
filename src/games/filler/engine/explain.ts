import { message, type Message } from '../../../base/message.ts';
import { type MoveValue, provenOutcome } from '../../move-value.ts';
import { opponentOf, type Seat } from '../../seats.ts';
import { neighboursOf } from '../grid.ts';
import { type FillerEffects, takeColour } from '../move.ts';
import { summarise } from '../notation.ts';
import { colourId, COLOURS, type PowerUp } from '../pieces.ts';
import { capturesOf, cellsNearerTo, type FillerState, reachOf, touches } from '../state.ts';

/** The weightiest first. */
const PRIZES: readonly PowerUp[] = ['bomb', 'double', 'skip', 'remove', 'shuffle', 'plus'];

/** Fewer cells than this make a weak reason. */
const NOTABLE = 3;

/** A move, tried on the concealed state. What a re-deal gives in `after` is made up, so no reason may use it. */
interface Trial {
  readonly before: FillerState;
  readonly after: FillerState;
  readonly effects: FillerEffects;
  readonly seat: Seat;
  readonly colour: number;
}

/** Something in a move's favour that its button does not show, if it has that. */
type Reason = (trial: Trial) => Message | null;

const bestPrize = (state: FillerState, cells: readonly number[]): PowerUp | undefined =>
  PRIZES.find((kind) => cells.some((cell) => state.powerUps[cell] === kind));

const takesPowerUp: Reason = ({ before, effects: { captured, points } }) => {
  const kind = bestPrize(before, captured);
  if (!kind) return null;
  return points > captured.length
    ? message('reason-takes-power-up-and-scores', { kind, points })
    : message('reason-takes-power-up', { kind });
};

const sealsOff =
  (fewest: number): Reason =>
  ({ before, after, effects, seat }) => {
    const opponent = opponentOf(seat);
    // When six idle moves end the game, the sweep seals nothing.
    if (effects.captured.length === 0) return null;
    const notSealed = new Set([...effects.captured, ...reachOf(after, opponent), ...effects.swept[opponent]]);
    const count = reachOf(before, opponent).filter((cell) => !notSealed.has(cell)).length;
    return count >= fewest ? message('reason-seals-off', { count }) : null;
  };

const deniesPowerUp: Reason = ({ before, after, seat, colour }) => {
  const kind = bestPrize(before, capturesOf(before, opponentOf(seat), colour));
  return kind && after.turn !== null ? message('reason-denies-power-up', { kind }) : null;
};

const deniesCells =
  (fewest: number): Reason =>
  ({ before, after, seat, colour }) => {
    const count = capturesOf(before, opponentOf(seat), colour).length;
    return count >= fewest && after.turn !== null
      ? message('reason-denies-cells', { count, colour: colourId(colour, before) })
      : null;
  };

const nearsPowerUp: Reason = ({ before, after, effects, seat }) => {
  const touched = effects.captured.flatMap((cell) => neighboursOf(before, cell));
  const kind = bestPrize(
    after,
    touched.filter((cell) => !touches(before, cell, seat)),
  );
  return kind ? message('reason-nears-power-up', { kind }) : null;
};

const snatches: Reason = ({ before, effects, seat }) => {
  const count = effects.captured.filter((cell) => touches(before, cell, opponentOf(seat))).length;
  return count > 0 ? message('reason-snatches', { count }) : null;
};

const gainsGround =
  (fewest: number): Reason =>
  ({ before, after, seat }) => {
    const count = cellsNearerTo(after, seat).difference(cellsNearerTo(before, seat)).size;
    return count >= fewest ? message('reason-gains-ground', { count }) : null;
  };

/** Only if the move adds to that capture: else any other would set it up as well. */
const setsUp: Reason = ({ before, after, seat }) => {
  const [count] = COLOURS.map((colour) => [
    capturesOf(after, seat, colour).length,
    capturesOf(before, seat, colour).length,
  ])
    .filter(([then, now]) => then > now)
    .map(([then]) => then)
    .sort((a, b) => b - a);
  return count >= NOTABLE ? message('reason-sets-up', { count }) : null;
};

/** A move that re-deals takes a power-up, so it never gets past the first of these. */
const REASONS = [
  takesPowerUp,
  sealsOff(NOTABLE),
  deniesPowerUp,
  nearsPowerUp,
  gainsGround(NOTABLE),
  deniesCells(NOTABLE),
  sealsOff(1),
  snatches,
  gainsGround(1),
  setsUp,
  deniesCells(1),
];

/** When nothing on the board speaks for a move, the search that chose it does. */
function outlook({ estimate }: MoveValue): Message {
  const points = Math.abs(Math.round(estimate));
  if (points === 0) return message('reason-keeps-level');
  return message(estimate > 0 ? 'reason-heads-for-lead' : 'reason-limits-loss', { points });
}

export function explain(before: FillerState, value: MoveValue): Message {
  const outcome = provenOutcome(value);
  if (outcome === 'win' || outcome === 'draw') return summarise(value);
  const [seat, colour] = [before.turn ?? 0, Number(value.move)];
  const { state: after, effects } = takeColour(before, seat, colour);
  for (const reason of REASONS) {
    const found = reason({ before, after, effects, seat, colour });
    if (found) return found;
  }
  return outlook(value);
}
