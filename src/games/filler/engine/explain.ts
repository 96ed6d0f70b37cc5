import { message, type Message } from '../../../base/message.ts';
import { type MoveValue, provenOutcome } from '../../move-value.ts';
import { opponentOf, type Seat } from '../../seats.ts';
import { neighboursOf } from '../grid.ts';
import { type FillerEffects, takeColour } from '../move.ts';
import type { PowerUp } from '../pieces.ts';
import { capturesOf, type FillerState, reachOf } from '../state.ts';
import { summarise } from '../summarise.ts';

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

type Reason = (trial: Trial) => Message | null;

const bestPrize = (state: FillerState, cells: readonly number[]): PowerUp | undefined =>
  PRIZES.find((kind) => cells.some((cell) => state.powerUps[cell] === kind));

const takesPowerUp: Reason = ({ before, effects }) => {
  const prize = bestPrize(before, effects.captured);
  if (!prize) return null;
  return effects.points > effects.captured.length
    ? message('reason-takes-power-up-and-scores', { kind: prize, points: effects.points })
    : message('reason-takes-power-up', { kind: prize });
};

const sealsOff: Reason = ({ before, after, effects, seat }) => {
  const opponent = opponentOf(seat);
  // When six idle moves end the game, the sweep seals nothing.
  if (effects.captured.length === 0) return null;
  const notSealed = new Set([...effects.captured, ...reachOf(after, opponent), ...effects.swept[opponent]]);
  const sealed = reachOf(before, opponent).filter((cell) => !notSealed.has(cell)).length;
  return sealed >= NOTABLE ? message('reason-seals-off', { count: sealed }) : null;
};

const denies: Reason = ({ before, after, effects, seat, colour }) => {
  if (after.turn === null) return null;
  const denied = capturesOf(before, opponentOf(seat), colour);
  const prize = bestPrize(before, denied);
  if (prize) return message('reason-denies-power-up', { kind: prize });
  const haul = effects.captured.length;
  if (denied.length <= haul || (haul > 0 && denied.length < NOTABLE)) return null;
  return message('reason-denies-cells', { count: denied.length, colour });
};

const nearsPowerUp: Reason = ({ before, after, effects, seat }) => {
  const touchedBefore = (cell: number): boolean =>
    neighboursOf(before, cell).some((next) => before.owners[next] === seat);
  const touched = effects.captured.flatMap((cell) => neighboursOf(before, cell)).filter((cell) => !touchedBefore(cell));
  const prize = bestPrize(after, touched);
  return prize ? message('reason-nears-power-up', { kind: prize }) : null;
};

const REASONS = [takesPowerUp, sealsOff, denies, nearsPowerUp];

export function explain(before: FillerState, value: MoveValue): Message {
  const outcome = provenOutcome(value);
  if (outcome === 'win' || outcome === 'draw') return summarise(value);
  const [seat, colour] = [before.turn ?? 0, Number(value.move)];
  const { state: after, effects } = takeColour(before, seat, colour);
  for (const reason of REASONS) {
    const found = reason({ before, after, effects, seat, colour });
    if (found) return found;
  }
  return effects.captured.length > 0
    ? message('reason-captures', { count: effects.captured.length })
    : message('reason-waits');
}
