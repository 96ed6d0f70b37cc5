import { message, type Message } from '../../base/message.ts';
import { type Format, isMatch } from '../../features/evenings/evening.ts';
import type { Length } from '../../features/evenings/length.ts';
import type { EveningView } from '../../features/evenings/calls.ts';

const LONGEST_IN_MINUTES = 90;

/** "6 games, about 40 minutes". Hours come in halves. */
export const lengthInWords = ({ games, minutes }: Length): Message =>
  minutes > LONGEST_IN_MINUTES
    ? message('evening-length-in-hours', { games, hours: Math.round(minutes / 30) / 2 })
    : message('evening-length', { games, minutes });

/** Which rules are told. */
export const kindOf = (evening: EveningView): Format | 'match' => (isMatch(evening) ? 'match' : evening.format);
