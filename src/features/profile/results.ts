import type { Tally } from '../../games/ladder.ts';
import { opponentOf, type Seat, SEATS, type Winner } from '../../games/seats.ts';
import type { GameRecord, Player } from '../play/record.ts';
import type { Outcome } from './rating.ts';

/** In the order of a table's columns. */
export const OUTCOMES: readonly Outcome[] = ['wins', 'draws', 'losses'];

/** What a finished game was for one user. */
export interface UserResult {
  readonly userId: number;
  readonly opponent: Player;
  readonly outcome: Outcome;
}

function outcomeFor(seat: Seat, winner: Winner): Outcome {
  if (winner === 'draw') return 'draws';
  return winner === seat ? 'wins' : 'losses';
}

/** One for each user at the board, however the game ended. None while it runs. */
export function resultsOf({ players, ending }: GameRecord): UserResult[] {
  return SEATS.flatMap((seat) => {
    const player = players[seat];
    if (!ending || player.kind !== 'user') return [];
    return [{ userId: player.userId, opponent: players[opponentOf(seat)], outcome: outcomeFor(seat, ending.winner) }];
  });
}

export function tallyOf(counts: readonly { readonly outcome: Outcome; readonly count: number }[] = []): Tally {
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (const { outcome, count } of counts) tally[outcome] += count;
  return tally;
}
