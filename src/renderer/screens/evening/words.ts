import { message, type Message } from '../../../base/message.ts';
import type { Length } from '../../../core/evenings/length.ts';

const LONGEST_IN_MINUTES = 90;

/** "6 games, about 40 minutes". Hours come in halves. */
export const lengthInWords = ({ games, minutes }: Length): Message =>
  minutes > LONGEST_IN_MINUTES
    ? message('evening-length-in-hours', { games, hours: Math.round(minutes / 30) / 2 })
    : message('evening-length', { games, minutes });
