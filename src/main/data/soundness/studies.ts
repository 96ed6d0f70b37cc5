import { z } from 'zod';
import { unwrap } from '../../../base/result.ts';
import { type AnnotatedGame, annotatedGameSchema } from '../../../features/studies/annotated-game.ts';
import type { Review } from '../../../features/coach/review.ts';
import { mainLine, replayTree } from '../../../features/studies/game-tree.ts';
import { replay } from '../../../games/play.ts';
import { games } from '../../../games/registry.ts';
import { isReviewOf, reviewColumn } from './reviews.ts';
import { count, holds, instant, json, type Table } from './table.ts';

export const STUDIES: Table = {
  columns: {
    annotated: json(z.looseObject({}).refine(({ savedId, ...game }) => annotatedGameSchema.safeParse(game).success)),
    review: reviewColumn.nullable(),
    review_edition: count,
    updated_at: instant,
  },
  check({ annotated, review }) {
    const { gameId, setup, tree } = JSON.parse(String(annotated)) as AnnotatedGame;
    const game = games[gameId];
    if (!holds(() => replayTree(game, game.setupSchema.parse(setup), tree).ok)) return ['annotated'];
    if (typeof review !== 'string') return [];
    return holds(() => isReviewOf(gameId, unwrap(replay(game, setup, mainLine(tree))), JSON.parse(review) as Review))
      ? []
      : ['review'];
  },
  // A review can be made again.
  blanks: () => ({ review: null }),
};
