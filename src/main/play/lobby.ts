import { type NewGame, newRecord } from '../../core/match/new-record.ts';
import { afterAbandoning } from '../../core/match/policy.ts';
import { type GameRecord, isPerson, nameOfGame, type Player, seatOfUser } from '../../core/match/record.ts';
import { type DailyId, dailyRecord } from '../../core/progress/daily.ts';
import { refusal } from '../../base/result.ts';
import type { Pair } from '../../games/seats.ts';
import type { UnfinishedGame } from '../../shared/calls/play.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { DailyGuard } from './daily-guard.ts';
import { randomSeed } from '../ai/random-seed.ts';
import type { Store } from '../store/store.ts';
import { seatViews } from './seat-views.ts';
import type { MatchSession } from './match-session.ts';

/** Decides who may sit down to which game. */
export class Lobby {
  readonly #store: Store;
  readonly #accounts: Accounts;
  readonly #session: MatchSession;
  readonly #guardDailyDeal: DailyGuard;

  constructor(store: Store, accounts: Accounts, session: MatchSession, guardDailyDeal: DailyGuard) {
    this.#store = store;
    this.#accounts = accounts;
    this.#session = session;
    this.#guardDailyDeal = guardDailyDeal;
  }

  start(wanted: NewGame): void {
    this.#checkSeating(wanted.players);
    this.#deal(wanted);
  }

  #deal(wanted: NewGame): void {
    const record = newRecord(wanted, randomSeed(), this.#accounts.settings.masterMs);
    this.#guardDailyDeal(record);
    this.#session.open(record, this.#accounts.userId);
  }

  startDaily(daily: DailyId): void {
    const userId = this.#accounts.requireUserId();
    this.#session.open(dailyRecord(daily, userId, this.#store.dailyTries.find(daily, userId) === null), userId);
  }

  resume(savedId: number): void {
    if (savedId === this.#session.savedId) return this.#session.requireMatch().setPaused(false);
    const ownerId = this.#accounts.requireUserId();
    const saved = this.#store.games.unfinishedOf(ownerId).find((game) => game.savedId === savedId);
    if (!saved) throw refusal('not-your-unfinished-game');
    this.#checkSeating(saved.record.players);
    this.#session.open(saved.record, ownerId, savedId);
  }

  /** The same choices again, so a new deal unless the player chose one. Two people swap seats, and need no password. */
  playAgain(): void {
    const { record } = this.#session.requireMatch();
    if (!record.ending) throw refusal('game-not-over');
    const { gameId, choices, players, day } = record;
    if (day) return this.startDaily({ gameId, day });
    this.#deal({ gameId, choices, players: players.every(isPerson) ? [players[1], players[0]] : players });
  }

  listUnfinished(): UnfinishedGame[] {
    const { userId } = this.#accounts;
    if (userId === null) return [];
    return this.#store.games.unfinishedOf(userId).map(({ savedId, record }) => this.#describe(savedId, record, userId));
  }

  #describe(savedId: number, record: GameRecord, userId: number): UnfinishedGame {
    return {
      savedId,
      gameId: record.gameId,
      occasion: record.occasion,
      name: nameOfGame(record),
      day: record.day,
      seats: seatViews(record.players, this.#store.users),
      moveCount: record.moves.length,
      isLostIfAbandoned: afterAbandoning(record, userId) !== null,
    };
  }

  #checkSeating(players: Pair<Player>): void {
    if (!players.some(isPerson)) return;
    if (seatOfUser(players, this.#accounts.requireUserId()) === null) throw refusal('must-take-a-seat');
    const userIds = players.flatMap((player) => (player.kind === 'user' ? [player.userId] : []));
    if (userIds[0] === userIds[1]) throw refusal('both-seats-one-user');
    for (const userId of userIds) this.#accounts.useAdmission(userId);
  }
}
