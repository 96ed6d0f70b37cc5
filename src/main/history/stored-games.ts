// A user's games, one at a time. Reading a long one, or writing it out, can take 40 ms, so main takes a breath before each.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DatedGame } from '../data/history.ts';
import type { Store } from '../data/store.ts';

const READ_AT_ONCE = 10;

/** Those that they sat in, the oldest first. */
export async function* finishedGamesOf({ history }: Store, userId: number): AsyncGenerator<DatedGame> {
  for (let afterId = 0; ;) {
    const batch = history.playedAfter(userId, afterId, READ_AT_ONCE);
    for (const game of batch) yield await nextTurn(game);
    if (batch.length < READ_AT_ONCE) return;
    afterId = batch[READ_AT_ONCE - 1].savedId;
  }
}
