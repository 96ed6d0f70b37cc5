import { z } from 'zod';
import type { Message } from '../../base/message.ts';
import { RUNGS } from '../../games/ladder.ts';
import type { GameId } from '../../games/registry.ts';
import type { Pair } from '../../games/seats.ts';
import { takes } from '../call.ts';
import type { Review } from '../coach/review.ts';
import type { SeatView } from '../play/match-view.ts';
import type { Ending } from '../play/record.ts';
import type { TimeControl } from '../play/time-control.ts';
import { gameIdSchema, idSchema } from '../schemas.ts';
import type { SharedGame } from '../sharing/codes.ts';

export const GAMES_PER_PAGE = 10;

/** What is left out lets every game through. */
const filterSchema = z.strictObject({
  gameId: gameIdSchema.optional(),
  outcome: z.enum(['won', 'lost', 'drawn']).optional(),
  /** A rung, or any person. */
  opponent: z.literal([...RUNGS, 'person']).optional(),
});

export type GameFilter = z.infer<typeof filterSchema>;

/** Who played a finished game, and how it went. */
export interface GameHeading {
  readonly savedId: number;
  readonly name: Message;
  readonly seats: Pair<SeatView>;
  readonly ending: Ending;
  readonly isRanked: boolean;
  /** In milliseconds since 1970. */
  readonly finishedAt: number;
}

export interface ListedGame extends GameHeading {
  readonly gameId: GameId;
  readonly moveCount: number;
  /** Null until the game is reviewed. */
  readonly accuracies: Pair<number | null> | null;
}

export interface GamePage {
  /** The latest first. */
  readonly games: readonly ListedGame[];
  /** How many pass the filter, on all pages. */
  readonly total: number;
}

export interface FinishedGame extends GameHeading {
  readonly game: SharedGame;
  readonly startPly: number;
  /** Of a game against the clock. */
  readonly timing?: { readonly clock: TimeControl; readonly moveMs: readonly number[] };
  readonly review: Review | null;
}

/** These give only the finished games that the logged-in user sat in or started, and by its id any of an evening. */
export const historyCalls = {
  listGames: takes({ filter: filterSchema, page: z.int().min(0).max(1e6) }).gives<GamePage>(),
  getGame: takes({ savedId: idSchema }).gives<FinishedGame>(),
};
