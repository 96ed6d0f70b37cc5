import { range } from '../../base/arrays.ts';
import { addDays, streakOf, WEEK, type Day } from '../../base/days.ts';
import { refusal } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import type { dailyCalls, DailyStandings, DailyStatus } from '../../features/daily/calls.ts';
import type { DailyId } from '../../features/daily/daily.ts';
import { sharedGameOf, type SharedGame } from '../../features/sharing/codes.ts';
import type { GameId } from '../../games/registry.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { requireFinished } from '../history/handlers.ts';
import type { Lobby } from '../play/lobby.ts';
import type { Store } from '../store.ts';

/** The daily board, as the logged-in user may see and play it. */
export class DailyBoard {
  readonly #store: Store;
  readonly #accounts: Accounts;
  readonly #lobby: Lobby;
  readonly #today: () => Day;

  constructor(store: Store, accounts: Accounts, lobby: Lobby, today: () => Day) {
    this.#store = store;
    this.#accounts = accounts;
    this.#lobby = lobby;
    this.#today = today;
  }

  /** `shownDay` is the day that the user was offered, so that after midnight no click spends a try unasked. */
  play(gameId: GameId, shownDay = this.#today()): void {
    const daily = { gameId, day: shownDay };
    const tried = this.#store.dailyTries.find(daily, this.#accounts.requireUserId());
    if (!tried && shownDay !== this.#today()) throw refusal('daily-day-changed');
    this.#open(daily, !tried);
  }

  playPast(daily: DailyId): void {
    if (daily.day >= this.#today()) throw refusal('daily-day-not-past');
    this.#open(daily, false);
  }

  #open(daily: DailyId, isFirstTry: boolean): void {
    const tried = this.#store.dailyTries.find(daily, this.#accounts.requireUserId());
    if (tried?.state === 'running') this.#lobby.resume(tried.savedId);
    else this.#lobby.startDaily(daily, isFirstTry);
  }

  status(gameId: GameId): DailyStatus {
    const { today, ownTry, rowCount, leaderboard } = this.standings(gameId);
    const { dailyTries } = this.#store;
    const userId = this.#accounts.requireUserId();
    const played = dailyTries.daysPlayedOut(gameId, userId);
    const isYesterdayUnfinished = dailyTries.find({ gameId, day: addDays(today, -1) }, userId)?.state === 'running';
    const week = range(WEEK)
      .map((index) => addDays(today, index + 1 - WEEK))
      .map((day) => ({ day, isPlayed: played.includes(day) }));
    const ownRow = leaderboard?.ownRow ?? null;
    return { today, ownTry, ownRow, rowCount, streak: streakOf(played, today), week, isYesterdayUnfinished };
  }

  standings(gameId: GameId, askedDay?: Day): DailyStandings {
    const { dailyTries } = this.#store;
    const userId = this.#accounts.requireUserId();
    const today = this.#today();
    const daily = { gameId, day: askedDay ?? today };
    const rows = dailyTries.rowsOf(daily);
    const ownRow = rows.find((row) => row.userId === userId) ?? null;
    const days = dailyTries.daysWithRows(gameId);
    const later = days.find((day) => day > daily.day) ?? today;
    return {
      day: daily.day,
      today,
      ownTry: dailyTries.find(daily, userId)?.state ?? null,
      rowCount: rows.length,
      leaderboard: this.isHidden(daily) ? null : { rows, ownRow },
      earlier: days.findLast((day) => day < daily.day) ?? null,
      later: daily.day >= today ? null : later < today ? later : today,
    };
  }

  gameOf(daily: DailyId, userId: number): SharedGame {
    if (this.isHidden(daily)) throw refusal('daily-games-hidden');
    const row = this.#store.dailyTries.rowsOf(daily).find((each) => each.userId === userId);
    if (!row) throw refusal('not-on-daily-leaderboard');
    return sharedGameOf(requireFinished(this.#store, userId, row.savedId).record);
  }

  /** A day's results and games are hidden for as long as they could help the user with their own try. */
  isHidden(daily: DailyId): boolean {
    const tried = this.#store.dailyTries.find(daily, this.#accounts.requireUserId());
    return tried ? tried.state === 'running' : daily.day >= this.#today();
  }
}

export const dailyHandlers = (daily: DailyBoard): Handlers<typeof dailyCalls> => ({
  getDaily: ({ gameId }) => daily.status(gameId),
  playDaily: ({ gameId, day }) => daily.play(gameId, day),
  playPastDaily: (id) => daily.playPast(id),
  getDailyStandings: ({ gameId, day }) => daily.standings(gameId, day),
  getDailyGame: ({ userId, ...id }) => daily.gameOf(id, userId),
});
