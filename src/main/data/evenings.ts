import type { Database } from 'better-sqlite3';
import type { Bout, Entrant, Evening, Format, Pairing } from '../../features/evenings/evening.ts';
import type { Player } from '../../features/play/record.ts';
import type { Strength } from '../../games/levels.ts';
import type { GameId } from '../../games/registry.ts';
import { type RecordColumns, toRecord } from './game-rows.ts';
import type { SavedGame } from './games.ts';

export interface SavedEntrant extends Entrant {
  /** When their password was last asked for, in milliseconds since 1970. */
  readonly admittedAt: number;
}

export interface SavedEvening extends Evening {
  readonly id: number;
  readonly startedAt: number;
  /** Null while it runs. */
  readonly champion: number | null;
  readonly entrants: readonly SavedEntrant[];
  readonly bouts: readonly (Bout & SavedGame)[];
}

interface EveningRow {
  id: number;
  format: Format;
  best_of: number;
  game_ids: string;
  champion: number | null;
  started_at: number;
}

interface EntrantRow {
  number: number;
  user_id: number | null;
  guest: string | null;
  strength: string | null;
  has_left: number;
  sits_out_after: number | null;
  admitted_at: number;
}

type BoutRow = RecordColumns & { saved_id: number; entrant_0: number; entrant_1: number; is_play_off: number };

function toPlayer({ user_id: userId, guest, strength }: EntrantRow): Player {
  if (strength !== null) return { kind: 'computer', strength: JSON.parse(strength) as Strength };
  return userId === null ? { kind: 'guest', ...(guest !== null && { name: guest }) } : { kind: 'user', userId };
}

/** Stands for a row that was set aside as damaged, so that the others keep their numbers. */
const LOST_ENTRANT: SavedEntrant = { player: { kind: 'guest' }, hasLeft: true, sitsOutAfter: null, admittedAt: 0 };

const toEntrant = (row: EntrantRow): SavedEntrant => ({
  player: toPlayer(row),
  hasLeft: row.has_left === 1,
  sitsOutAfter: row.sits_out_after,
  admittedAt: row.admitted_at,
});

function toBout(row: BoutRow): Bout & SavedGame {
  const record = toRecord(row);
  return {
    savedId: row.saved_id,
    record,
    entrants: [row.entrant_0, row.entrant_1],
    gameId: record.gameId,
    isPlayOff: row.is_play_off === 1,
    winner: record.ending?.winner ?? null,
  };
}

/** An evening and its games stay for as long as one of its users does. */
export const PURGE_EVENINGS_OF_NOBODY = `
  DELETE FROM evenings WHERE host_id IS NULL AND id NOT IN (SELECT evening_id FROM evening_entrants WHERE user_id IS NOT NULL);
  DELETE FROM games WHERE occasion = 'evening' AND coalesce(user_0, user_1) IS NULL
    AND id NOT IN (SELECT saved_id FROM evening_games)`;

export class Evenings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find(id: number): SavedEvening | null {
    return this.#select('WHERE id = ?', id).at(0) ?? null;
  }

  running(): SavedEvening | null {
    return this.#select('WHERE champion IS NULL ORDER BY id DESC LIMIT 1').at(0) ?? null;
  }

  /** The latest first. */
  past(offset: number, limit: number): SavedEvening[] {
    return this.#select('WHERE champion IS NOT NULL ORDER BY id DESC LIMIT ? OFFSET ?', limit, offset);
  }

  /** The evening that a game is part of. */
  idOfGame(savedId: number): number | null {
    const query = this.#database.prepare<[number], number>('SELECT evening_id FROM evening_games WHERE saved_id = ?');
    return query.pluck().get(savedId) ?? null;
  }

  /** The evenings that users have won, the latest first. */
  trophies(): { userId: number; eveningId: number; wonAt: number }[] {
    return this.#database
      .prepare<[], { userId: number; eveningId: number; wonAt: number }>(
        `SELECT user_id AS userId, id AS eveningId, started_at AS wonAt
         FROM evenings JOIN evening_entrants ON evening_id = id AND number = champion
         WHERE user_id IS NOT NULL ORDER BY id DESC`,
      )
      .all();
  }

  add(hostId: number, { format, bestOf, gameIds, entrants }: Evening, now: number): number {
    return this.#database.transaction(() => {
      const { lastInsertRowid } = this.#database
        .prepare('INSERT INTO evenings (host_id, format, best_of, game_ids, started_at) VALUES (?, ?, ?, ?, ?)')
        .run(hostId, format, bestOf, JSON.stringify(gameIds), now);
      const id = Number(lastInsertRowid);
      for (const [number, entrant] of entrants.entries()) this.putEntrant(id, number, { ...entrant, admittedAt: now });
      return id;
    })();
  }

  /** Who an entrant is never changes. */
  putEntrant(id: number, number: number, { player, hasLeft, sitsOutAfter, admittedAt }: SavedEntrant): void {
    const userId = player.kind === 'user' ? player.userId : null;
    const guest = player.kind === 'guest' ? (player.name ?? null) : null;
    const strength = player.kind === 'computer' ? JSON.stringify(player.strength) : null;
    this.#database
      .prepare(
        `INSERT INTO evening_entrants (evening_id, number, user_id, guest, strength, has_left, sits_out_after, admitted_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
         SET has_left = excluded.has_left, sits_out_after = excluded.sits_out_after, admitted_at = excluded.admitted_at`,
      )
      .run(id, number, userId, guest, strength, Number(hasLeft), sitsOutAfter, admittedAt);
  }

  addGame(id: number, savedId: number, { entrants, isPlayOff }: Pairing): void {
    this.#database
      .prepare(
        'INSERT INTO evening_games (saved_id, evening_id, entrant_0, entrant_1, is_play_off) VALUES (?, ?, ?, ?, ?)',
      )
      .run(savedId, id, ...entrants, Number(isPlayOff));
  }

  crown(id: number, champion: number): void {
    this.#database.prepare('UPDATE evenings SET champion = ? WHERE id = ?').run(champion, id);
  }

  remove(id: number): void {
    this.#database.prepare('DELETE FROM evenings WHERE id = ?').run(id);
  }

  #select(clauses: string, ...values: number[]): SavedEvening[] {
    const rows = this.#database.prepare<number[], EveningRow>(`SELECT * FROM evenings ${clauses}`).all(...values);
    return rows.map((row) => ({
      id: row.id,
      format: row.format,
      bestOf: row.best_of,
      gameIds: JSON.parse(row.game_ids) as GameId[],
      champion: row.champion,
      startedAt: row.started_at,
      entrants: this.#entrantsOf(row),
      bouts: this.#database
        .prepare<[number], BoutRow>(
          'SELECT * FROM evening_games JOIN games ON id = saved_id WHERE evening_id = ? ORDER BY saved_id',
        )
        .all(row.id)
        .map(toBout),
    }));
  }

  #entrantsOf({ id, champion }: EveningRow): SavedEntrant[] {
    const query = this.#database.prepare<[number], EntrantRow>('SELECT * FROM evening_entrants WHERE evening_id = ?');
    const found = new Map(query.all(id).map((row) => [row.number, toEntrant(row)]));
    const length = 1 + Math.max(1, champion ?? 0, ...found.keys());
    return Array.from({ length }, (_, number) => found.get(number) ?? LOST_ENTRANT);
  }
}
