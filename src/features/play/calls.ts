import { z } from 'zod';
import type { Message } from '../../base/message.ts';
import type { Occasion } from './record.ts';
import type { Day } from '../../base/days.ts';
import type { GameId } from '../../games/registry.ts';
import { type Pair, SEATS } from '../../games/seats.ts';
import type { MatchView, SeatView } from './match-view.ts';
import {
  choicesSchema,
  gameIdSchema,
  handicapSchema,
  idSchema,
  moveSchema,
  movesSchema,
  playersSchema,
  timeControlSchema,
} from '../schemas.ts';
import { takes, takesNothing } from '../call.ts';

/** A game that waits to be resumed. Like a paused one, it does not show its board. */
export interface UnfinishedGame {
  readonly savedId: number;
  readonly gameId: GameId;
  readonly occasion: Occasion;
  readonly name: Message;
  /** Set for a daily board. */
  readonly day?: Day;
  readonly seats: Pair<SeatView>;
  readonly moveCount: number;
  /** Whether it is the user's one try at a daily board. */
  readonly isTry: boolean;
  /** Whether starting another game in its place would count as a loss. */
  readonly isLostIfAbandoned: boolean;
}

export const playCalls = {
  getMatch: takesNothing.gives<MatchView | null>(),
  listUnfinished: takesNothing.gives<UnfinishedGame[]>(),
  /** Takes the place of the user's unfinished game of the same kind. */
  startMatch: takes({
    gameId: gameIdSchema,
    choices: choicesSchema,
    players: playersSchema,
    moves: movesSchema.optional(),
    handicap: handicapSchema.optional(),
    occasion: z.enum(['casual', 'ladder', 'correspondence']).optional(),
    clock: timeControlSchema.optional(),
    isEvenStart: z.boolean().optional(),
    isPractice: z.boolean().optional(),
  }).gives(),
  resumeMatch: takes({ savedId: idSchema }).gives(),
  playAgain: takesNothing.gives(),
  play: takes({ move: moveSchema, revision: z.int() }).gives(),
  /** In a ranked game between two users, this says that both have agreed. */
  undo: takesNothing.gives(),
  redo: takesNothing.gives(),
  setPaused: takes({ isPaused: z.boolean() }).gives(),
  resign: takes({ seat: z.literal(SEATS) }).gives(),
};
