import { setImmediate as nextTurn } from 'node:timers/promises';
import { addDays, dayAt, startOf } from '../../base/days.ts';
import type { GameFilter } from '../../features/history/calls.ts';
import {
  type FinishedSummary,
  type GameResult,
  type GameSummary,
  inOrderOfTime,
  isFinished,
  type StoredGame,
  tallyUp,
} from '../../features/history/stored-game.ts';
import { afterAbandoning, displaces, spendsDailyTry } from '../../features/play/policy.ts';
import { type GameRecord, seatOfUser, userIdsOf } from '../../features/play/record.ts';
import { ratingOfComputer } from '../../features/profile/rating.ts';
import { randomId } from '../../features/schemas.ts';
import { rungOf } from '../../games/ladder.ts';
import { games } from '../../games/registry.ts';
import { forEachSeat, opponentOf } from '../../games/seats.ts';
import type { Users } from '../accounts/users.ts';
import type { Facts } from '../data/facts.ts';

/** Of each kind, between the same two users. Otherwise one could feed the other points. */
const RATED_MEETINGS_A_DAY = 3;

export interface SavedGame {
  readonly savedId: number;
  readonly record: GameRecord;
}

export interface DatedGame extends SavedGame {
  readonly finishedAt: number;
}

const hasPartIn = (userId: number, { ownerId, players }: GameSummary): boolean =>
  ownerId === userId || seatOfUser(players, userId) !== null;

/** A game that the user only watched has no outcome and no opponent for them. */
function passes({ gameId, outcome, opponent }: GameFilter, userId: number, game: FinishedSummary): boolean {
  if (gameId && game.gameId !== gameId) return false;
  const seat = seatOfUser(game.players, userId);
  if (seat === null) return game.ownerId === userId && !outcome && !opponent && userIdsOf(game.players).length === 0;
  const other = game.players[opponentOf(seat)];
  return (
    (!outcome || game.ending.winner === { won: seat, lost: opponentOf(seat), drawn: 'draw' }[outcome]) &&
    (!opponent ||
      opponent === (other.kind === 'computer' ? rungOf(games[game.gameId].ladder, other.strength) : 'person'))
  );
}

/** Every game that has been played or begun. */
export class Games {
  /** The earliest to end first. */
  readonly finished: () => readonly FinishedSummary[];
  /** Finished or not, the latest first. */
  readonly byMessage: () => readonly GameSummary[];
  readonly #unfinished: () => GameSummary[];
  readonly #facts: Facts;
  readonly #table: Facts['games'];
  readonly #users: Users;
  readonly #wallClock: () => number;
  #lastStamp = 0;

  constructor(facts: Facts, users: Users, wallClock: () => number) {
    const table = facts.games;
    this.#facts = facts;
    this.#table = table;
    this.#users = users;
    this.#wallClock = wallClock;
    this.finished = table.derive(() => table.all().filter(isFinished).sort(inOrderOfTime), isFinished);
    const isByMessage = (game: GameSummary): boolean => game.occasion === 'correspondence';
    this.byMessage = table.derive(() => table.all().filter(isByMessage).sort(inOrderOfTime).reverse(), isByMessage);
    this.#unfinished = table.derive(() => table.all().filter((game) => !game.ending && !game.isDropped));
  }

  /** `ownerId` is the user who started the game. */
  add(ownerId: number, record: GameRecord): number {
    const [id, now] = [randomId(), this.#stamp()];
    const dailyTry = spendsDailyTry(record) && ({ isDailyTry: true } as const);
    this.#table.save({
      ...record,
      ...this.#resultOf(record),
      ...dailyTry,
      id,
      ownerId,
      startedAt: now,
      updatedAt: now,
    });
    return id;
  }

  /** Adds a game in place of the owner's unfinished one of the same kind. Any more, from other computers, still wait. */
  addInPlace(ownerId: number, record: GameRecord): number {
    return this.#facts.atomically(() => {
      const displaced = this.waitingFor(ownerId).find((each) => displaces(record, each.record));
      const lost = displaced && afterAbandoning(displaced.record, ownerId);
      if (lost) this.update(displaced.savedId, lost);
      else if (displaced) this.drop(displaced.savedId);
      return this.add(ownerId, record);
    });
  }

  /** A finished game never changes. */
  update(savedId: number, record: GameRecord): void {
    const { id, ownerId, startedAt, isDailyTry } = this.#requireUnfinished(savedId);
    const updatedAt = this.#stamp();
    this.#table.save({ ...record, ...this.#resultOf(record), id, ownerId, startedAt, updatedAt, isDailyTry });
  }

  /** Gives an unfinished game up, with no result. */
  drop(savedId: number): void {
    this.#table.save({ ...this.#requireUnfinished(savedId), isDropped: true });
  }

  summaryOf(savedId: number): GameSummary | null {
    const game = this.#table.summaryOf(savedId);
    return game?.isDropped ? null : game;
  }

  /** An unfinished game whose other player has been erased goes on against a guest. */
  find(savedId: number): GameRecord | null {
    const stored = this.#table.get(savedId);
    if (!stored || stored.isDropped) return null;
    const { id, ownerId, startedAt, updatedAt, result, isDailyTry, history, copyOf, ...record } = stored;
    const players = forEachSeat((seat) => this.#users.orGuest(record.players[seat]));
    const hasLostPlayer = !record.ending && userIdsOf(players).length < userIdsOf(record.players).length;
    return { ...record, players, unranked: record.unranked ?? (hasLostPlayer ? 'guest' : null) };
  }

  /** Leaves out any that turns out to be damaged beyond repair. */
  read(summaries: readonly GameSummary[]): DatedGame[] {
    return summaries.flatMap(({ id, updatedAt }) => {
      const record = this.find(id);
      return record ? [{ savedId: id, record, finishedAt: updatedAt }] : [];
    });
  }

  /**
   * The unfinished games that a user sits in or watches, the most recently played first. One whose other player has
   * deleted themselves waits until they come back or are erased. Evenings and games by message offer their own.
   */
  waitingFor(userId: number): SavedGame[] {
    const waiting = this.#unfinished()
      .filter((game) => !['evening', 'correspondence'].includes(game.occasion) && hasPartIn(userId, game))
      .filter(({ players }) => !userIdsOf(players).some((id) => this.#users.isDeleted(id)));
    return this.read(waiting.sort(inOrderOfTime).reverse());
  }

  /** Unfinished ranked games in which the user has a seat, whoever started them. */
  stillRanked(userId: number): SavedGame[] {
    return this.read(this.#unfinished().filter((game) => !game.unranked && seatOfUser(game.players, userId) !== null));
  }

  /** The finished games that a user sat in or watched, the latest first. */
  matching(userId: number, filter: GameFilter): FinishedSummary[] {
    return this.finished()
      .filter((game) => passes(filter, userId, game))
      .reverse();
  }

  /** The finished games that a user sat in, the oldest first. Main lets other work in before each. */
  async *playedBy(userId: number): AsyncGenerator<DatedGame> {
    for (const game of this.finished().filter(({ players }) => seatOfUser(players, userId) !== null))
      yield* await nextTurn(this.read([game]));
  }

  /** The whole household may see the games of an evening. */
  findFinished(userId: number, savedId: number): DatedGame | null {
    const game = this.summaryOf(savedId);
    const maySee = game?.ending && (hasPartIn(userId, game) || game.occasion === 'evening');
    return maySee ? (this.read([game]).at(0) ?? null) : null;
  }

  #requireUnfinished(savedId: number): StoredGame {
    const stored = this.#table.get(savedId);
    if (!stored || stored.ending || stored.isDropped) throw new Error(`Game ${savedId} is not an unfinished game.`);
    return stored;
  }

  /** Order comes from time, so changes within one millisecond are spread over the next few. */
  #stamp(): number {
    const now = this.#wallClock();
    const isCrowded = now <= this.#lastStamp && now > this.#lastStamp - 1000;
    return (this.#lastStamp = isCrowded ? this.#lastStamp + 1 : now);
  }

  #resultOf(record: GameRecord): { result?: GameResult } {
    if (!record.ending) return {};
    const isRated = !record.unranked && this.#meetingsToday(record) < RATED_MEETINGS_A_DAY;
    const computer = isRated ? record.players.find((player) => player.kind === 'computer') : undefined;
    const computerRating = computer && ratingOfComputer(record.gameId, computer.strength).value;
    return { result: { ...tallyUp(record), isRated, computerRating } };
  }

  #meetingsToday({ gameId, players }: GameRecord): number {
    const [userIds, today] = [userIdsOf(players), dayAt(this.#wallClock())];
    if (userIds.length < 2) return 0;
    const [from, until] = [startOf(today), startOf(addDays(today, 1))];
    return this.finished()
      .filter((game) => game.updatedAt >= from && game.updatedAt < until && game.gameId === gameId && !game.unranked)
      .filter((game) => userIds.every((id) => seatOfUser(game.players, id) !== null)).length;
  }
}
