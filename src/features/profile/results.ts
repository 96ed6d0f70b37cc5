// Every user's results and ratings follow from the finished games, in order of time.
import type { Tally } from '../../games/ladder.ts';
import { GAME_IDS } from '../../games/registry.ts';
import { forEachSeat, opponentOf, SEATS, type Seat, type Winner } from '../../games/seats.ts';
import type { FinishedSummary, GameSummary } from '../history/stored-game.ts';
import type { Player } from '../play/record.ts';
import { firstRating, stateAfterGame, stepOf, type Outcome, type RatingState } from './rating.ts';

/** In the order of a table's columns. */
export const OUTCOMES: readonly Outcome[] = ['wins', 'draws', 'losses'];

/** What a finished game was for one user. */
export interface UserResult {
  readonly userId: number;
  readonly game: FinishedSummary;
  readonly seat: Seat;
  readonly opponent: Player;
  readonly outcome: Outcome;
  readonly isRanked: boolean;
  /** Null unless the game was rated. */
  readonly rating: RatingState | null;
}

export function outcomeFor(seat: Seat, winner: Winner): Outcome {
  if (winner === 'draw') return 'draws';
  return winner === seat ? 'wins' : 'losses';
}

/** `isRepeat` tells a daily try that an earlier one, on another computer, has taken the place of. */
export function resultsOf(
  finished: readonly FinishedSummary[],
  isRepeat: (game: GameSummary) => boolean,
): UserResult[] {
  const ratings = new Map(GAME_IDS.map((gameId) => [gameId, new Map<number, RatingState>()]));
  const results: UserResult[] = [];
  for (const game of finished) {
    const { gameId, players, ending, result } = game;
    const isRanked = !game.unranked && !isRepeat(game);
    // Two users are each rated against the other's rating from before the game.
    const before = forEachSeat((seat) => {
      const player = players[seat];
      return (player.kind === 'user' && ratings.get(gameId)?.get(player.userId)) || firstRating(gameId);
    });
    for (const seat of SEATS) {
      const [player, opponent] = [players[seat], players[opponentOf(seat)]];
      if (player.kind !== 'user') continue;
      const outcome = outcomeFor(seat, ending.winner);
      const against = result.computerRating ? { value: result.computerRating, deviation: 0 } : before[opponentOf(seat)];
      const rating =
        isRanked && result.isRated
          ? stateAfterGame(before[seat], result.settled?.[seat] ?? stepOf(before[seat], against, outcome), outcome)
          : null;
      if (rating) ratings.get(gameId)?.set(player.userId, rating);
      results.push({ userId: player.userId, game, seat, opponent, outcome, isRanked, rating });
    }
  }
  return results;
}

export function tallyOf(results: readonly { readonly outcome: Outcome }[] = []): Tally {
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (const { outcome } of results) tally[outcome]++;
  return tally;
}
