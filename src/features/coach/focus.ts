// What a player should work on, from the reviews of their recent games.
import type { Seat } from '../../games/seats.ts';
import type { Theme } from '../../games/themes.ts';
import { judgedIn, type Review } from './review.ts';
import { accuracyOf } from './summary.ts';

const MOST_THEMES = 3;

export interface Focus {
  /** One for each game, in the order given. */
  readonly accuracies: readonly number[];
  /** The costliest first, each with the number of games that had such a fault. */
  readonly themes: readonly { readonly theme: Theme; readonly games: number }[];
}

export function focusOf(reviewed: readonly { readonly review: Review; readonly seat: Seat }[]): Focus {
  const faults = reviewed.flatMap(({ review, seat }, game) =>
    judgedIn(review).flatMap(({ lesson, cost, ...judged }) =>
      judged.seat === seat && lesson?.finding ? [{ theme: lesson.finding.theme, cost, game }] : [],
    ),
  );
  const themes = [...Map.groupBy(faults, ({ theme }) => theme)]
    .map(([theme, alike]) => ({
      theme,
      games: new Set(alike.map(({ game }) => game)).size,
      cost: alike.reduce((sum, { cost }) => sum + cost, 0),
    }))
    .sort((a, b) => b.cost - a.cost);
  return {
    accuracies: reviewed.flatMap(({ review, seat }) => accuracyOf(review, seat) ?? []),
    themes: themes.slice(0, MOST_THEMES).map(({ theme, games }) => ({ theme, games })),
  };
}
