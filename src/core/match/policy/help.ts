// What a hint, an undo, analysis or a copy costs, and whom.
import { refusal } from '../../../base/result.ts';
import type { Replay } from '../../../games/play.ts';
import { opponentOf, type Seat } from '../../../games/seats.ts';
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

/** An evening's games decide a champion. Two people may take back a move, but never a result. */
export function isHelpBarred({ occasion, players, ending }: GameRecord, help: Help): boolean {
  if (occasion !== 'evening') return false;
  return help === 'undo' ? ending !== null || !players.every(isPerson) : ending === null;
}

export function costOfHelp(record: GameRecord, played: Replay, help: Help, taker: Seat): HelpCost {
  if (isHelpBarred(record, help)) return 'barred';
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
  const cost = costOfHelp(record, played, help, taker);
  if (cost === 'barred') throw refusal('evening-no-help');
  return {
    record: { ...record, unranked: record.unranked ?? help },
    forfeited: cost === 'loss' ? { ...record, ending: { how: 'forfeited', winner: opponentOf(taker) } } : null,
  };
}
