import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { refusal, unwrap } from '../../base/result.ts';
import { validate } from '../../base/validate.ts';
import { type AnnotatedGame, mainGameOf } from '../../features/studies/annotated-game.ts';
import type { Review } from '../../features/coach/review.ts';
import { type SharedGame, sharedGameOf } from '../../features/sharing/codes.ts';
import { mainLine, playTree, withinCommentLimit } from '../../features/studies/game-tree.ts';
import { games } from '../../games/registry.ts';
import type { Handlers } from '../../features/call.ts';
import { GAMES_PER_PAGE } from '../../features/history/calls.ts';
import type { keptGameCalls } from '../../features/studies/calls.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { RecentReviews } from '../coach/recent-reviews.ts';
import type { Store } from '../data/store.ts';
import { keptGamesOf } from '../history/stored-games.ts';

/** Main takes a breath after this many. */
const MOVES_AT_ONCE = 500;

async function checkToKeep(given: AnnotatedGame): Promise<AnnotatedGame> {
  const { gameId, tree } = given;
  unwrap(withinCommentLimit(tree));
  const setup = unwrap(validate(games[gameId].setupSchema, given.setup));
  let played = 0;
  for (const step of playTree(games[gameId], setup, tree)) {
    unwrap(step);
    if (++played % MOVES_AT_ONCE === 0) await nextTurn();
  }
  return { ...given, setup };
}

/** The stored review of one of the user's own games, if that is the very game `main`. */
function reviewOfOwn(store: Store, userId: number, savedId: number, main: SharedGame): Review | null {
  const own = store.history.findFinished(userId, savedId);
  const fits = own && isDeepStrictEqual(sharedGameOf(own.record), main) && store.reviews.isCurrent(savedId);
  return fits ? store.reviews.find(savedId) : null;
}

export const keptGameHandlers = (
  store: Store,
  accounts: Accounts,
  recent: RecentReviews,
): Handlers<typeof keptGameCalls> => ({
  async keepGame({ keptId, game: given, savedId }) {
    const userId = accounts.requireUserId();
    const game = await checkToKeep(given);
    const main = mainGameOf(game);

    const earlier = keptId === null ? null : store.keptGames.find(userId, keptId);
    const stillFits = earlier && isDeepStrictEqual(mainGameOf(earlier.game), main);
    const review =
      recent.find(main) ??
      (savedId === null ? null : reviewOfOwn(store, userId, savedId, main)) ??
      (stillFits ? earlier.review : null);
    // The review of the longest game is megabytes, to read and then to write.
    await nextTurn();
    if (accounts.userId !== userId) throw refusal('not-logged-in');
    if (keptId === null || !earlier) return store.keptGames.add(userId, { game, review });
    store.keptGames.update(keptId, { game, review });
    return keptId;
  },

  async listKeptGames({ page }) {
    const userId = accounts.requireUserId();
    const onPage = await Array.fromAsync(keptGamesOf(store, userId, page * GAMES_PER_PAGE, GAMES_PER_PAGE));
    return {
      total: store.keptGames.count(userId),
      games: onPage.map(({ game: { gameId, setup, tree, names, event, date, winner }, ...row }) => {
        const name = games[gameId].notation.nameOf(setup);
        return { ...row, name, names, event, date, winner, moveCount: mainLine(tree).length };
      }),
    };
  },

  getKeptGame({ keptId }) {
    const kept = store.keptGames.find(accounts.requireUserId(), keptId);
    if (!kept) throw refusal('not-your-kept-game');
    return kept;
  },

  deleteKeptGame: ({ keptId }) => store.keptGames.remove(accounts.requireUserId(), keptId),
});
