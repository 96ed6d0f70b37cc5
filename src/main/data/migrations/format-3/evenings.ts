// Format 2 kept an evening in three tables. It is now one document, with its walkovers among its meetings.
import type { Database } from 'better-sqlite3';

interface EveningRow {
  id: number;
  host_id: number | null;
  format: string;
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
}

interface GameRow {
  saved_id: number;
  entrant_0: number;
  entrant_1: number;
  is_play_off: number;
}

const MOST_ENTRANTS = 12;
/** Stands for a row that was set aside as damaged, so that the others keep their numbers. */
const LOST_ENTRANT = { player: { kind: 'guest' }, hasLeft: true, sitsOutAfter: null };

/** A damaged value must not stop the migration. It is left as it is, and its document is then found unsound. */
function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

function playerOf({ user_id: userId, guest, strength }: EntrantRow): object {
  if (strength !== null) return { kind: 'computer', strength: parsed(strength) };
  return userId === null ? { kind: 'guest', ...(guest !== null && { name: guest }) } : { kind: 'user', userId };
}

function entrantsOf(rows: readonly EntrantRow[], champion: number | null): { hasLeft: boolean }[] {
  const length = Math.min(MOST_ENTRANTS, 1 + Math.max(1, champion ?? 0, ...rows.map(({ number }) => number)));
  return Array.from({ length }, (_, number) => {
    const row = rows.find((each) => each.number === number);
    return row
      ? { player: playerOf(row), hasLeft: row.has_left === 1, sitsOutAfter: row.sits_out_after }
      : LOST_ENTRANT;
  });
}

/** Those that format 2's table showed: one for each pair that had no game, and of whom just one had left. */
function walkoversAmong(entrants: readonly { hasLeft: boolean }[], games: readonly GameRow[]): object[] {
  const haveMet = (pair: number[]): boolean =>
    games.some((game) => pair.includes(game.entrant_0) && pair.includes(game.entrant_1));
  const numbers = [...entrants.keys()];
  return numbers
    .flatMap((winner) => numbers.map((leaver) => [winner, leaver]))
    .filter(([winner, leaver]) => !entrants[winner].hasLeft && entrants[leaver].hasLeft && !haveMet([winner, leaver]))
    .map((pair) => ({ kind: 'walkover', entrants: pair, isPlayOff: false }));
}

/** Each of format 2's evenings as a document, with that format's ids. A finished one keeps the champion that it had. */
export function eveningDocuments(database: Database): { id: number }[] {
  const entrantRows = database.prepare<[number], EntrantRow>('SELECT * FROM evening_entrants WHERE evening_id = ?');
  const gameRows = database.prepare<[number], GameRow>(
    'SELECT * FROM evening_games WHERE evening_id = ? ORDER BY saved_id',
  );
  const rows = database.prepare<[], EveningRow>('SELECT * FROM evenings').all();
  return rows.map((row) => {
    const entrants = entrantsOf(entrantRows.all(row.id), row.champion);
    const games = gameRows.all(row.id);
    const played = games.map((game) => ({
      kind: 'game',
      savedId: game.saved_id,
      entrants: [game.entrant_0, game.entrant_1],
      isPlayOff: game.is_play_off === 1,
    }));
    const hasWalkovers = row.format === 'league' && entrants.length > 2;
    return {
      id: row.id,
      hostId: row.host_id,
      startedAt: row.started_at,
      format: row.format,
      bestOf: row.best_of,
      gameIds: parsed(row.game_ids),
      entrants,
      meetings: [...played, ...(hasWalkovers ? walkoversAmong(entrants, games) : [])],
      declaredChampion: row.champion,
    };
  });
}

export function migrateEvenings(database: Database): void {
  const documents = eveningDocuments(database);
  database.exec(`
    -- When each user last gave their password for an evening.
    CREATE TABLE admissions (
      user_id INTEGER PRIMARY KEY REFERENCES users ON DELETE CASCADE,
      admitted_at INTEGER NOT NULL
    ) STRICT;
    INSERT INTO admissions SELECT user_id, max(admitted_at) FROM evening_entrants
    WHERE typeof(user_id) = 'integer' AND typeof(admitted_at) = 'integer' GROUP BY user_id;

    DROP TABLE evening_games;
    DROP TABLE evening_entrants;
    DROP TABLE evenings;
    CREATE TABLE evenings (id INTEGER PRIMARY KEY, document TEXT NOT NULL) STRICT;
  `);
  const insert = database.prepare('INSERT INTO evenings VALUES (?, ?)');
  for (const document of documents) insert.run(document.id, JSON.stringify(document));
}
