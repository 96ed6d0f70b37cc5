// Format 2 kept an evening in three tables. It is now one document, with its walkovers among its meetings.
import type { Database } from 'better-sqlite3';
import { idFrom } from '../../table.ts';
import { markOf } from '../../versions.ts';
import { type Document, type NewIds, parsed, playerOf } from './old-rows.ts';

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

function entrantsOf(rows: readonly EntrantRow[], champion: number | null, ids: NewIds): { hasLeft: boolean }[] {
  const length = Math.min(MOST_ENTRANTS, 1 + Math.max(1, champion ?? 0, ...rows.map(({ number }) => number)));
  return Array.from({ length }, (_, number) => {
    const row = rows.find((each) => each.number === number);
    if (!row) return LOST_ENTRANT;
    const player = playerOf(ids.user(row.user_id), row.guest, row.strength === null ? null : parsed(row.strength));
    return { player, hasLeft: row.has_left === 1, sitsOutAfter: row.sits_out_after };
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

/** A finished evening keeps the champion that it had. */
export function eveningsOf(database: Database, ids: NewIds): Document[] {
  const entrantRows = database.prepare<[number], EntrantRow>('SELECT * FROM evening_entrants WHERE evening_id = ?');
  const gameRows = database.prepare<[number], GameRow>(
    'SELECT * FROM evening_games WHERE evening_id = ? ORDER BY saved_id',
  );
  const rows = database.prepare<[], EveningRow>('SELECT * FROM evenings').all();
  return rows.map((row) => {
    const entrants = entrantsOf(entrantRows.all(row.id), row.champion, ids);
    const games = gameRows.all(row.id).filter((game) => ids.game(game.saved_id));
    const played = games.map((game) => ({
      kind: 'game',
      savedId: ids.game(game.saved_id),
      entrants: [game.entrant_0, game.entrant_1],
      isPlayOff: game.is_play_off === 1,
    }));
    const hasWalkovers = row.format === 'league' && entrants.length > 2;
    return {
      id: idFrom('evening', row.id, row.started_at),
      hostId: ids.user(row.host_id),
      startedAt: row.started_at,
      format: row.format,
      bestOf: row.best_of,
      gameIds: parsed(row.game_ids),
      entrants,
      meetings: [...played, ...(hasWalkovers ? walkoversAmong(entrants, games) : [])],
      declaredChampion: row.champion,
      history: [...played.map(({ savedId }) => savedId), row.champion]
        .filter((each) => each !== null)
        .map(markOf)
        .join(''),
    };
  });
}
