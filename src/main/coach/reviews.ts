import { REVIEW_EDITION, type Review } from '../../features/coach/review.ts';
import type { GameRecord } from '../../features/play/record.ts';
import { sharedGameOf, type SharedGame } from '../../features/sharing/codes.ts';
import type { Cache } from '../data/cache.ts';

/** The first `startPly` moves were given, and are not judged. */
export type Reviewed = SharedGame & { readonly startPly: number };

const subjectOf = ({ gameId, setup, moves, startPly }: Reviewed): unknown[] => [
  'review',
  REVIEW_EDITION,
  gameId,
  setup,
  moves,
  startPly,
];

export const reviewedOf = (record: GameRecord): Reviewed => ({ ...sharedGameOf(record), startPly: record.startPly });

/** The reviews that today's coach has made, by the game that they are of. Any may go at any moment. */
export class Reviews {
  readonly #cache: Cache;

  constructor(cache: Cache) {
    this.#cache = cache;
  }

  find(game: Reviewed): Review | null {
    return this.#cache.get<Review>(subjectOf(game));
  }

  put(game: Reviewed, review: Review): void {
    this.#cache.put(subjectOf(game), review);
  }
}
