import type { MoveValue } from '../../move-value.ts';
import { opponentOf, type Seat } from '../../seats.ts';
import { counted } from '../../words.ts';
import { neighboursOf } from '../grid.ts';
import { type FillerEffects, takeColour } from '../move.ts';
import { colourName, type PowerUp } from '../pieces.ts';
import { capturesOf, type FillerState, reachOf } from '../state.ts';

/** The weightiest first. */
const PRIZES: readonly (readonly [PowerUp, string])[] = [
  ['bomb', 'the bomb'],
  ['double', 'a ×2'],
  ['skip', 'a skip'],
  ['remove', 'a remove'],
  ['shuffle', 'the shuffle'],
  ['plus', 'a +1'],
];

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

type Reason = (trial: Trial) => string | null;

const bestPrize = (state: FillerState, cells: readonly number[]): string | undefined =>
  PRIZES.find(([kind]) => cells.some((cell) => state.powerUps[cell] === kind))?.[1];

const takesPowerUp: Reason = ({ before, effects }) => {
  const prize = bestPrize(before, effects.captured);
  if (!prize) return null;
  return effects.points > effects.captured.length ? `Takes ${prize} and scores ${effects.points}` : `Takes ${prize}`;
};

const sealsOff: Reason = ({ before, after, effects, seat }) => {
  const opponent = opponentOf(seat);
  // When six idle moves end the game, the sweep seals nothing.
  if (effects.captured.length === 0) return null;
  const notSealed = new Set([...effects.captured, ...reachOf(after, opponent), ...effects.swept[opponent]]);
  const sealed = reachOf(before, opponent).filter((cell) => !notSealed.has(cell)).length;
  return sealed >= NOTABLE ? `Seals off ${counted(sealed, 'cell')}` : null;
};

const denies: Reason = ({ before, after, effects, seat, colour }) => {
  if (after.turn === null) return null;
  const denied = capturesOf(before, opponentOf(seat), colour);
  const prize = bestPrize(before, denied);
  if (prize) return `Denies them ${prize} for a turn`;
  const haul = effects.captured.length;
  if (denied.length <= haul || (haul > 0 && denied.length < NOTABLE)) return null;
  return `Denies them ${counted(denied.length, `${colourName(colour).toLowerCase()} cell`)}`;
};

const nearsPowerUp: Reason = ({ before, after, effects, seat }) => {
  const touchedBefore = (cell: number): boolean =>
    neighboursOf(before, cell).some((next) => before.owners[next] === seat);
  const touched = effects.captured.flatMap((cell) => neighboursOf(before, cell)).filter((cell) => !touchedBefore(cell));
  const prize = bestPrize(after, touched);
  return prize ? `Moves next to ${prize}` : null;
};

const REASONS = [takesPowerUp, sealsOff, denies, nearsPowerUp];

export function explain(before: FillerState, { move, proof, summary, chances }: MoveValue): string {
  if (proof && chances > 0) return summary;
  const [seat, colour] = [before.turn ?? 0, Number(move)];
  const { state: after, effects } = takeColour(before, seat, colour);
  for (const reason of REASONS) {
    const found = reason({ before, after, effects, seat, colour });
    if (found) return found;
  }
  return effects.captured.length > 0 ? `Captures ${counted(effects.captured.length, 'cell')}` : 'Waits a turn';
}
