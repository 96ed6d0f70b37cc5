import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import type { DailyId } from '../../features/daily/daily.ts';
import { SEATS, opponentOf, type Seat } from '../../games/seats.ts';
import type { GameFilter } from '../../features/history/calls.ts';
import { type RecordColumns, toRecord } from './game-rows.ts';
import type { SavedGame } from './games.ts';
import { GAMES } from './soundness/games.ts';

export interface DatedGame extends SavedGame {
  readonly finishedAt: number;
}

type GameRow = RecordColumns & { id: number; updated_at: number };

const soundColumns = z.object(GAMES.columns);

/** An unsound value throws rather than show wrongly, which has the row repaired. */
function toDatedGame(row: GameRow): DatedGame {
  soundColumns.parse(row);
  return { savedId: row.id, record: toRecord(row), finishedAt: row.updated_at };
}

function seatedConditions(seat: Seat, { outcome, opponent }: GameFilter): string[] {
  const other = opponentOf(seat);
  const outcomes = { won: `winner = ${seat}`, lost: `winner = ${other}`, drawn: 'winner IS NULL' };
  return [
    `user_${seat} = :userId`,
    ...(outcome ? [outcomes[outcome]] : []),
    ...(opponent ? [`level_${other} IS ${opponent === 'person' ? 'NULL' : ':opponent'}`] : []),
  ];
}

/** One query for each way to have a part in a game. Each is answered, in order, from an index alone. */
function selectMatching(filter: GameFilter): string {
  const ways = SEATS.map((seat) => seatedConditions(seat, filter));
  // A game that the user only watched has no outcome and no opponent for them.
  if (!filter.outcome && !filter.opponent) ways.push(['owner_id = :userId', 'user_0 IS NULL', 'user_1 IS NULL']);
  const common = ['ending IS NOT NULL', ...(filter.gameId ? ['game = :gameId'] : [])];
  return ways
    .map((conditions) => `SELECT updated_at, id FROM games WHERE ${[...conditions, ...common].join(' AND ')}`)
    .join(' UNION ALL ');
}

/** The games that a user sat in or started. */
export class History {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Finished games, the latest first. */
  page(userId: number, filter: GameFilter, offset: number, limit: number): DatedGame[] {
    const order = 'ORDER BY updated_at DESC, id DESC';
    const onPage = `${selectMatching(filter)} ${order} LIMIT :limit OFFSET :offset`;
    return this.#database
      .prepare<[object], GameRow>(`SELECT * FROM games WHERE id IN (SELECT id FROM (${onPage})) ${order}`)
      .all({ ...filter, userId, offset, limit })
      .map(toDatedGame);
  }

  count(userId: number, filter: GameFilter): number {
    const query = this.#database.prepare<[object], number>(`SELECT count(*) FROM (${selectMatching(filter)})`);
    return query.pluck().get({ ...filter, userId }) ?? 0;
  }

  /** The next few finished games that the user sat in, the oldest first. */
  playedAfter(userId: number, afterId: number, limit: number): DatedGame[] {
    return this.#database
      .prepare<[number, number, number], GameRow>(
        'SELECT * FROM games WHERE id > ? AND ending IS NOT NULL AND ? IN (user_0, user_1) ORDER BY id LIMIT ?',
      )
      .all(afterId, userId, limit)
      .map(toDatedGame);
  }

  /** The user's games on one daily board that were played to their end, the earliest first. */
  playedOutOn(userId: number, { gameId, day }: DailyId): DatedGame[] {
    return this.#database
      .prepare<[number, string, string], GameRow>(
        `SELECT * FROM games INDEXED BY played_out_dailies
         WHERE user_0 = ? AND day = ? AND game = ? AND ending = 'played-out' ORDER BY id`,
      )
      .all(userId, day, gameId)
      .map(toDatedGame);
  }

  /** The whole household may see the games of an evening. */
  findFinished(userId: number, savedId: number): DatedGame | null {
    const row = this.#database
      .prepare<[number, number], GameRow>(
        `SELECT * FROM games WHERE id = ? AND ending IS NOT NULL
         AND (? IN (user_0, user_1, owner_id) OR occasion = 'evening')`,
      )
      .get(savedId, userId);
    return row ? toDatedGame(row) : null;
  }

  /** Unfinished ranked games in which the user has a seat, whoever started them. */
  stillRanked(userId: number): SavedGame[] {
    return this.#database
      .prepare<[number], GameRow>(
        'SELECT * FROM games WHERE ending IS NULL AND unranked IS NULL AND ? IN (user_0, user_1)',
      )
      .all(userId)
      .map(toDatedGame);
  }
}
