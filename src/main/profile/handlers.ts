import { refusal } from '../../base/result.ts';
import { isPlacing } from '../../features/profile/rating.ts';
import { forEachSeat } from '../../games/seats.ts';
import type { Handlers } from '../../features/call.ts';
import type { dailyCalls } from '../../features/daily/calls.ts';
import type { profileCalls } from '../../features/profile/calls.ts';
import type { puzzleCalls } from '../../features/puzzles/calls.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Store } from '../data/store.ts';
import { climbIn } from '../ladder/climb.ts';
import type { DailyBoard } from '../daily/daily-board.ts';
import { profileOf } from './profile.ts';
import type { Trainer } from '../puzzles/trainer.ts';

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
      const form = player.kind === 'user' && store.ratings.formOf(player.userId, gameId);
      return form && !isPlacing(form.number) ? form.value : null;
    });
  },
  getClimb: ({ gameId }) => climbIn(store, accounts.requireUserId(), gameId),
});

export const dailyHandlers = (daily: DailyBoard): Handlers<typeof dailyCalls> => ({
  getDaily: ({ gameId }) => daily.status(gameId),
  playDaily: ({ gameId, day }) => daily.play(gameId, day),
  playPastDaily: (id) => daily.playPast(id),
  getDailyStandings: ({ gameId, day }) => daily.standings(gameId, day),
  getDailyGame: ({ userId, ...id }) => daily.gameOf(id, userId),
});

export const puzzleHandlers = (trainer: Trainer): Handlers<typeof puzzleCalls> => ({
  getPuzzleProgress: ({ gameId }) => trainer.progress(gameId),
  nextPuzzle: ({ gameId, deck }) => trainer.next(gameId, deck),
  answerPuzzle: ({ id, move }) => trainer.answer(id, move),
});
