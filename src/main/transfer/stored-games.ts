// A user's games, for an export. Writing a long one out can take 40 ms, so main takes a breath before each.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { AnnotatedGame } from '../../core/annotated-game.ts';
import type { DatedGame } from '../store/history.ts';
import type { Store } from '../store/store.ts';

const READ_AT_ONCE = 10;

export async function* keptGamesOf({ keptGames }: Store, userId: number): AsyncGenerator<AnnotatedGame> {
  for (let offset = 0; offset < keptGames.count(userId); offset += READ_AT_ONCE) {
    for (const { game } of keptGames.page(userId, offset, READ_AT_ONCE)) yield await nextTurn(game);
  }
}

/** Those that they sat in, the oldest first. */
export async function* finishedGamesOf({ history }: Store, userId: number): AsyncGenerator<DatedGame> {
  for (let afterId = 0; ;) {
    const batch = history.playedAfter(userId, afterId, READ_AT_ONCE);
    for (const game of batch) yield await nextTurn(game);
    if (batch.length < READ_AT_ONCE) return;
    afterId = batch[READ_AT_ONCE - 1].savedId;
  }
}
