// A ranked game has no help, and any other has all of it. An evening and a handicap have rules of their own.
import { message, type Message } from '../../../base/message.ts';
import { rungOf } from '../../../games/ladder.ts';
import { games } from '../../../games/registry.ts';
import type { Seat } from '../../../games/seats.ts';
import type { HandicapInPlay } from '../handicap.ts';
import { type GameRecord, type Help, isPerson } from '../record.ts';

/** Until a user says otherwise, they get help against any computer below Medium. */
export function isPracticeByDefault({ gameId, players }: Pick<GameRecord, 'gameId' | 'players'>): boolean {
  const { ladder } = games[gameId];
  return players.some((player) => player.kind === 'computer' && rungOf(ladder, player.strength) < ladder.levels.medium);
}

/** Only the weaker player gets help, and only as much as was agreed. Every undo is a take-back of theirs. */
function isGranted({ seat, hintsLeft, takeBacksLeft }: HandicapInPlay, help: Help, turn: Seat | null): boolean {
  return help === 'undo' ? takeBacksLeft > 0 : help === 'hint' && turn === seat && hintsLeft > 0;
}

function afterSpending(handicap: HandicapInPlay, help: Help): HandicapInPlay {
  if (help === 'undo') return { ...handicap, takeBacksLeft: handicap.takeBacksLeft - 1 };
  return help === 'hint' ? { ...handicap, hintsLeft: handicap.hintsLeft - 1 } : handicap;
}

/** Null if `help` can be had. Two people may always agree to take back a move, but never an evening's result. */
export function whyNoHelp(record: GameRecord, help: Help, turn: Seat | null): Message | null {
  const { occasion, players, ending, unranked, handicap } = record;
  if (ending && help !== 'undo') return null;
  if (help === 'undo' && occasion === 'correspondence') return message('by-message-no-undo');
  if (ending && occasion === 'evening') return message('evening-no-help');
  if (handicap) return isGranted(handicap, help, turn) ? null : message('handicap-no-help');
  if (ending || (help === 'undo' && players.every(isPerson))) return null;
  if (occasion === 'evening') return message('evening-no-help');
  return unranked ? null : message('ranked-no-help');
}

/** What help that is allowed changes in a record. */
export const afterHelp = ({ unranked, handicap }: GameRecord, help: Help): Partial<GameRecord> => ({
  isHelped: true,
  unranked: unranked ?? help,
  ...(handicap && { handicap: afterSpending(handicap, help) }),
});
