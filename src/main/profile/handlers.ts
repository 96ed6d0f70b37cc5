import { refusal } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import { climbOf } from '../../features/ladder/climb.ts';
import type { profileCalls } from '../../features/profile/calls.ts';
import { isPlacing } from '../../features/profile/rating.ts';
import { forEachSeat } from '../../games/seats.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Store } from '../store.ts';
import { profileOf } from './profile.ts';

export const profileHandlers = (store: Store, accounts: Accounts): Handlers<typeof profileCalls> => ({
  getProfile({ gameId, userId }) {
    const ownId = accounts.requireUserId();
    if (userId !== undefined && !store.users.find(userId)) throw refusal('no-such-user');
    return profileOf(store, userId ?? ownId, gameId);
  },

  getRatings({ gameId, players }) {
    accounts.requireUserId();
    return forEachSeat((seat) => {
      const player = players[seat];
      const rating = player.kind === 'user' && store.results.ratingOf(player.userId, gameId);
      return rating && !isPlacing(rating.number) ? rating.value : null;
    });
  },
  getClimb: ({ gameId }) => climbOf(gameId, store.results.of(accounts.requireUserId(), gameId)),
});
