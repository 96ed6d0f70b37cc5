import type { Review } from '../../features/coach/review.ts';
import type { SharedGame } from '../../features/sharing/codes.ts';

const MOST_REMEMBERED = 20;

const keyOf = ({ gameId, setup, moves }: SharedGame): string => JSON.stringify([gameId, setup, moves]);

/** The latest reviews of games that are not stored, which their studies open with. */
export class RecentReviews {
  readonly #reviews = new Map<string, Review>();

  add(game: SharedGame, review: Review): void {
    this.#reviews.set(keyOf(game), review);
    const [oldest] = this.#reviews.keys();
    if (this.#reviews.size > MOST_REMEMBERED) this.#reviews.delete(oldest);
  }

  find(game: SharedGame): Review | null {
    return this.#reviews.get(keyOf(game)) ?? null;
  }
}
