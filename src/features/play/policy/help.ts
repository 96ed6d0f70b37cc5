// What a hint, an undo, analysis or a copy costs, and whom.
import { refusal } from '../../../base/result.ts';
import type { Replay } from '../../../games/play.ts';
import { opponentOf, type Seat } from '../../../games/seats.ts';
import type { HandicapInPlay } from '../handicap.ts';
import { type GameRecord, type Help, isPerson, seatsOfPeople } from '../record.ts';
import { isCommitted } from './leaving.ts';

/**
 * - `ranking`: the game goes on unranked.
 * - `agreement`: the same, for a move that two users agree to take back.
 * - `loss`: the ranked game ends as the taker's loss, and a copy of it goes on unranked.
 * - `barred`: it cannot be had at any price.
 */
export type HelpCost = 'nothing' | 'ranking' | 'agreement' | 'loss' | 'barred';

/** Whom help at the board is for: a lone player, or of two people the one to move. */
export function takerOfHelp({ players }: GameRecord, { state }: Replay): Seat {
  const people = seatsOfPeople(players);
  return people.length === 1 ? people[0] : (state.turn ?? 0);
}

/** Only the weaker player gets help, and only as much as was agreed. Every undo is a take-back of theirs. */
function isGranted({ seat, hintsLeft, takeBacksLeft }: HandicapInPlay, help: Help, taker: Seat): boolean {
  return help === 'undo' ? takeBacksLeft > 0 : help === 'hint' && taker === seat && hintsLeft > 0;
}

function afterSpending(handicap: HandicapInPlay, help: Help): HandicapInPlay {
  if (help === 'undo') return { ...handicap, takeBacksLeft: handicap.takeBacksLeft - 1 };
  return help === 'hint' ? { ...handicap, hintsLeft: handicap.hintsLeft - 1 } : handicap;
}

/** An evening's games decide a champion. Two people may take back a move, but never a result. */
export function isHelpBarred({ occasion, players, ending, handicap }: GameRecord, help: Help, taker: Seat): boolean {
  if (ending && help !== 'undo') return false;
  if (ending && occasion === 'evening') return true;
  if (handicap) return !isGranted(handicap, help, taker);
  return occasion === 'evening' && (help !== 'undo' || !players.every(isPerson));
}

export function refuseIfBarred(record: GameRecord, help: Help, taker: Seat): void {
  if (!isHelpBarred(record, help, taker)) return;
  const isResultFinal = record.ending && record.occasion === 'evening';
  throw refusal(record.handicap && !isResultFinal ? 'handicap-no-help' : 'evening-no-help');
}

export function costOfHelp(record: GameRecord, played: Replay, help: Help, taker: Seat): HelpCost {
  if (isHelpBarred(record, help, taker)) return 'barred';
  if (record.unranked || record.ending) return 'nothing';
  if (help === 'undo' && record.players.every(isPerson)) return 'agreement';
  return isCommitted(played, taker) ? 'loss' : 'ranking';
}

export interface Helped {
  /** The game that goes on. The first reason that it is unranked stands. */
  readonly record: GameRecord;
  /** The ranked game as it ended, if the help cost a loss. */
  readonly forfeited: GameRecord | null;
}

export function afterHelp(record: GameRecord, played: Replay, help: Help, taker: Seat): Helped {
  refuseIfBarred(record, help, taker);
  const cost = costOfHelp(record, played, help, taker);
  const { unranked, handicap } = record;
  return {
    record: { ...record, unranked: unranked ?? help, ...(handicap && { handicap: afterSpending(handicap, help) }) },
    forfeited: cost === 'loss' ? { ...record, ending: { how: 'forfeited', winner: opponentOf(taker) } } : null,
  };
}
