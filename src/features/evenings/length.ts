import { message, type Message } from '../../base/message.ts';
import { games } from '../../games/registry.ts';
import { type Evening, isAtTheTable, isMatch } from './evening.ts';
import { knockoutOf } from './knockout.ts';
import { openPairs, resultsOf } from './league.ts';

const MINUTES_BETWEEN_GAMES = 1;
/** A finer figure would promise too much. */
const ROUNDED_TO_MINUTES = 5;
const LONGEST_IN_MINUTES = 90;

export interface Length {
  readonly games: number;
  readonly minutes: number;
}

function gamesLeft(evening: Evening): number {
  const pairs = evening.format === 'league' ? openPairs(evening) : [];
  if (pairs.length === 0) return Math.max(0, knockoutOf(evening).remaining.length - 1);
  if (isMatch(evening)) return evening.bestOf - resultsOf(evening).length;
  return pairs.filter((pair) => isAtTheTable(evening, pair)).length;
}

/** What the room has still to play, if a match goes its full length and nothing has to be replayed. */
export function lengthLeft(evening: Evening): Length {
  const { gameIds } = evening;
  const usualMinutes = gameIds.reduce((sum, gameId) => sum + games[gameId].usualMinutes, 0) / gameIds.length;
  const count = gamesLeft(evening);
  const minutes = count * (usualMinutes + MINUTES_BETWEEN_GAMES);
  return { games: count, minutes: Math.ceil(minutes / ROUNDED_TO_MINUTES) * ROUNDED_TO_MINUTES };
}

/** "6 games, about 40 minutes". Hours come in halves. */
export const lengthInWords = ({ games: count, minutes }: Length): Message =>
  minutes > LONGEST_IN_MINUTES
    ? message('evening-length-in-hours', { games: count, hours: Math.round(minutes / 30) / 2 })
    : message('evening-length', { games: count, minutes });
