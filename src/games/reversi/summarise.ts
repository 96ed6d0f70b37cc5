import { message, type Message } from '../../base/message.ts';
import { type MoveValue, summariseMargin } from '../move-value.ts';

/** A move's value in a few characters: "Wins by 4", "Loses", "+2.5". */
export const summarise = (value: MoveValue): Message =>
  summariseMargin(value) ??
  message(`value-discs-${value.estimate < 0 ? 'behind' : 'ahead'}`, { discs: Math.abs(value.estimate) });
