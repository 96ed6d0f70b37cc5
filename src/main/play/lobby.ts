import { refusal } from '../../base/result.ts';
import { checkTermsByMessage } from '../../features/correspondence/exchange.ts';
import { type DailyId, dailyRecord } from '../../features/daily/daily.ts';
import type { UnfinishedGame } from '../../features/play/calls.ts';
import { type NewGame, newRecord, rematchOf } from '../../features/play/new-record.ts';
import { afterAbandoning, isChosenPosition } from '../../features/play/policy.ts';
import {
  type GameRecord,
  isPerson,
  nameOfGame,
  type Player,
  replayRecord,
  seatOfUser,
  userIdsOf,
} from '../../features/play/record.ts';
import type { Pair } from '../../games/seats.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Store } from '../store.ts';
import type { MatchSession } from './match-session.ts';
import type { PositionGate } from './position-gate.ts';
import { seatViews } from './seat-views.ts';

/** Decides who may sit down to which game. */
export class Lobby {
  readonly #store: Store;
  readonly #accounts: Accounts;
  readonly #session: MatchSession;
  readonly #gate: PositionGate;
  readonly #randomSeed: () => number;

  constructor(store: Store, accounts: Accounts, session: MatchSession, gate: PositionGate, randomSeed: () => number) {
    this.#randomSeed = randomSeed;
    this.#store = store;
    this.#accounts = accounts;
    this.#session = session;
    this.#gate = gate;
  }

  start(wanted: NewGame): void {
    this.#checkSeating(wanted.players);
    if (wanted.occasion === 'correspondence') checkTermsByMessage(wanted);
    this.#deal(wanted);
  }

  #deal(wanted: NewGame): void {
    const record = newRecord(wanted, this.#randomSeed(), this.#accounts.settings.masterMs);
    // A random fair deal is now and then the day's own. Its player cannot know that, so it is played like any other.
    if (isChosenPosition(record)) this.#gate(record.gameId, replayRecord(record));
    this.#session.open(record, this.#accounts.userId);
  }

  startDaily(daily: DailyId, isFirstTry: boolean): void {
    const userId = this.#accounts.requireUserId();
    this.#session.open(dailyRecord(daily, userId, isFirstTry), userId);
  }

  resume(savedId: number): void {
    if (savedId === this.#session.savedId) return this.setPaused(false);
    const ownerId = this.#accounts.requireUserId();
    const saved = this.#store.games.waitingFor(ownerId).find((game) => game.savedId === savedId);
    if (!saved) throw refusal('not-your-unfinished-game');
    this.#checkSeating(saved.record.players);
    this.#session.open(saved.record, ownerId, savedId);
  }

  setPaused(isPaused: boolean): void {
    const { match } = this.#session;
    if (match && !isPaused) this.#requireAdmitted(match.record);
    match?.setPaused(isPaused);
  }

  /** A rematch needs no password, until the one that was given has lapsed. */
  playAgain(): void {
    const { record } = this.#session.requireMatch();
    if (!record.ending) throw refusal('game-not-over');
    if (record.occasion === 'evening') throw refusal('evening-no-rematch');
    const { gameId, day } = record;
    if (day) return this.startDaily({ gameId, day }, false);
    this.#requireAdmitted(record);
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
      seats: seatViews(record, this.#store.users),
      moveCount: record.moves.length - (record.isEvenStart ? record.startPly : 0),
      isTry: day !== undefined && this.#store.dailyTries.find({ gameId, day }, userId)?.savedId === savedId,
      isLostIfAbandoned: afterAbandoning(record, userId) !== null,
    };
  }

  #requireAdmitted({ players }: GameRecord): void {
    for (const userId of userIdsOf(players)) this.#accounts.requireAdmitted(userId);
  }

  #checkSeating(players: Pair<Player>): void {
    if (!players.some(isPerson)) return;
    if (seatOfUser(players, this.#accounts.requireUserId()) === null) throw refusal('must-take-a-seat');
    const userIds = userIdsOf(players);
    if (userIds[0] === userIds[1]) throw refusal('both-seats-one-user');
    for (const userId of userIds) this.#accounts.useAdmission(userId);
  }
}
