import { message, type Message } from '../../base/message.ts';
import { isExact, type MoveValue, provenOutcome } from '../move-value.ts';
import { movesToWin } from './score.ts';
import type { Connect4State } from './rules.ts';

/** A move's value in a few characters: "Wins in 7", "Loses", "62%". `state` is the position before the move. */
export function summarise(value: MoveValue, state: Connect4State): Message {
  const outcome = provenOutcome(value);
  if (outcome === null) return message('value-chances', { percent: Math.round(100 * value.chances) });
  if (outcome === 'draw' || !isExact(value)) return message(`value-${outcome}`);
  const discs = state.cells.filter((owner) => owner !== null).length;
  return message(`value-${outcome}-in`, { moves: movesToWin(value.lower, discs) });
}
