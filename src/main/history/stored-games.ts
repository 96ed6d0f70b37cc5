// A user's games, one at a time. Reading a long one, or writing it out, can take 40 ms, so main takes a breath before each.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DatedGame } from '../data/history.ts';
import type { KeptRow } from '../data/kept-games.ts';
import type { Store } from '../data/store.ts';

const READ_AT_ONCE = 10;

/** The one changed last comes first. */
export async function* keptGamesOf(
  { keptGames }: Store,
  userId: number,
  offset = 0,
  limit = Infinity,
): AsyncGenerator<KeptRow> {
  for (let index = offset; index < offset + limit; index++) {
    const [row] = keptGames.page(userId, index, 1);
    if (!row) return;
    yield await nextTurn(row);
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
