import { type NewGame, newRecord, rematchOf } from '../../features/play/new-record.ts';
import { afterAbandoning, displaces, isChosenPosition } from '../../features/play/policy.ts';
import {
  type GameRecord,
  isPerson,
  nameOfGame,
  type Player,
  replayRecord,
  seatOfUser,
  stateAfter,
  userIdsOf,
} from '../../features/play/record.ts';
import { type DailyId, dailyRecord } from '../../features/daily/daily.ts';
import { range } from '../../base/arrays.ts';
import { refusal } from '../../base/result.ts';
import type { Pair } from '../../games/seats.ts';
import type { UnfinishedGame } from '../../features/play/calls.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { DailyGuard } from './daily-guard.ts';
import type { Store } from '../data/store.ts';
import { PositionGuard } from './position-guard.ts';
import { seatViews } from './seat-views.ts';
import type { MatchSession } from './match-session.ts';

/** Starting a move and a reply further on helps as much as starting at the position itself. */
const LAST_POSITIONS = 3;

/** Decides who may sit down to which game. */
export class Lobby {
  readonly #store: Store;
  readonly #accounts: Accounts;
  readonly #session: MatchSession;
  readonly #guardDailyDeal: DailyGuard;
  readonly #randomSeed: () => number;

  constructor(
    store: Store,
    accounts: Accounts,
    session: MatchSession,
    guardDailyDeal: DailyGuard,
    randomSeed: () => number,
  ) {
    this.#randomSeed = randomSeed;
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
    const record = newRecord(wanted, this.#randomSeed(), this.#accounts.settings.masterMs);
    // A random fair deal is now and then the day's own. Its player cannot know that, so it is played like any other.
    if (isChosenPosition(record)) {
      this.#guardDailyDeal(record);
      this.#guardRankedPositions(record);
    }
    this.#session.open(record, this.#accounts.userId);
  }

  /** Two computers, or a game with free hints, would show how to play a ranked game that stands there. */
  #guardRankedPositions(record: GameRecord): void {
    const { userId } = this.#accounts;
    if (userId === null) return;
    const played = replayRecord(record);
    const states = range(record.startPly + 1)
      .map((ply) => stateAfter(played, ply))
      .slice(-LAST_POSITIONS);
    const ranked = new PositionGuard(this.#store, this.#session)
      .gamesStandingAt(userId, record.gameId, states)
      .find((saved) => !displaces(record, saved.record));
    if (ranked) throw refusal('position-in-ranked-game', { game: nameOfGame(ranked.record) });
  }

  startDaily(daily: DailyId, isFirstTry: boolean): void {
    const userId = this.#accounts.requireUserId();
    this.#session.open(dailyRecord(this.#store.dailyTries.dealOf(daily), userId, isFirstTry), userId);
  }

  resume(savedId: number): void {
    if (savedId === this.#session.savedId) return this.#session.requireMatch().setPaused(false);
    const ownerId = this.#accounts.requireUserId();
    const saved = this.#store.games.waitingFor(ownerId).find((game) => game.savedId === savedId);
    if (!saved) throw refusal('not-your-unfinished-game');
    this.#checkSeating(saved.record.players);
    this.#session.open(saved.record, ownerId, savedId);
  }

  /** A rematch needs no password. */
  playAgain(): void {
    const { record } = this.#session.requireMatch();
    if (!record.ending) throw refusal('game-not-over');
    if (record.occasion === 'evening') throw refusal('evening-no-rematch');
    const { gameId, day } = record;
    if (day) return this.startDaily({ gameId, day }, false);
    this.#deal(rematchOf(record));
  }

  listUnfinished(): UnfinishedGame[] {
    const { userId } = this.#accounts;
    if (userId === null) return [];
    return this.#store.games.waitingFor(userId).map(({ savedId, record }) => this.#describe(savedId, record, userId));
  }

  #describe(savedId: number, record: GameRecord, userId: number): UnfinishedGame {
    const { gameId, day } = record;
    return {
      savedId,
      gameId,
      occasion: record.occasion,
      name: nameOfGame(record),
      day,
      seats: seatViews(record.players, this.#store.users),
      moveCount: record.moves.length,
      isTry: day !== undefined && this.#store.dailyTries.find({ gameId, day }, userId)?.savedId === savedId,
      isLostIfAbandoned: afterAbandoning(record, userId) !== null,
    };
  }

  #checkSeating(players: Pair<Player>): void {
    if (!players.some(isPerson)) return;
    if (seatOfUser(players, this.#accounts.requireUserId()) === null) throw refusal('must-take-a-seat');
    const userIds = userIdsOf(players);
    if (userIds[0] === userIds[1]) throw refusal('both-seats-one-user');
    for (const userId of userIds) this.#accounts.useAdmission(userId);
  }
}
