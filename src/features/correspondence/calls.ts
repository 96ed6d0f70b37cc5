import { z } from 'zod';
import type { Message } from '../../base/message.ts';
import { takes, takesNothing } from '../call.ts';
import type { MatchView, SeatView } from '../play/match-view.ts';
import { idSchema } from '../schemas.ts';

/** In characters, with whatever is quoted around it. */
export const LONGEST_LETTER = 200_000;

export interface GameByMessage {
  readonly savedId: number;
  readonly name: Message;
  readonly opponent: SeatView;
  readonly status: 'your-move' | 'waiting' | 'won' | 'lost' | 'drawn';
}

export interface LetterQuestion {
  readonly kind: 'question';
  readonly name: Message;
  readonly from: string;
  readonly to: string;
  /** Those whom it may be for. */
  readonly userIds: readonly number[];
}

export interface OpenedLetter {
  readonly kind: 'opened';
  /** The game before each move that the letter brought. The present match has them all. */
  readonly before: readonly MatchView[];
}

export const correspondenceCalls = {
  /** Those that wait for the user's move come first, and lately finished ones last. */
  listGamesByMessage: takesNothing.gives<GameByMessage[]>(),
  openGameByMessage: takes({ savedId: idSchema }).gives(),
  /** Of the present match. */
  copyLetter: takesNothing.gives(),
  rematchByMessage: takesNothing.gives(),
  /** `isMine` answers a question: the letter is for the user who is now logged in. */
  openLetter: takes({ text: z.string().max(LONGEST_LETTER), isMine: z.boolean() }).gives<
    LetterQuestion | OpenedLetter
  >(),
};
