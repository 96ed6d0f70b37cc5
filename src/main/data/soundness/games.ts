import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { message, type Message } from '../../../base/message.ts';
import { settleSetup } from '../../../features/play/new-record.ts';
import { type GameRecord, OCCASIONS, replayRecord, UNRANKED_REASONS } from '../../../features/play/record.ts';
import { games } from '../../../games/registry.ts';
import {
  choicesSchema,
  gameIdSchema,
  handicapInPlaySchema,
  moveSchema,
  nameSchema,
  playersSchema,
} from '../../../features/schemas.ts';
import { type RecordColumns, toRecord } from '../game-rows.ts';
import { count, day, flag, holds, instant, json, type Row, strengthId, type Table } from './table.ts';
import { nameOf } from './users.ts';

export const recordOf = (row: Row): GameRecord => toRecord(row as unknown as RecordColumns);

function endsAsStored(record: GameRecord): boolean {
  const { winner } = replayRecord(record).state;
  if (record.ending === null) return winner === null;
  return record.ending.how !== 'played-out' || record.ending.winner === winner;
}

function check(row: Row, database: Database): string[] {
  if (row.ending === null && database.prepare('SELECT 1 FROM results WHERE saved_id = ?').get(row.id))
    return ['ending'];
  const record = recordOf(row);
  const { gameId, choices, setup } = record;
  if (!playersSchema.safeParse(record.players).success) return ['level_0', 'level_1'];
  if (!games[gameId].setupSchema.safeParse(setup).success) return ['setup'];
  if (!settleSetup(gameId, choices, 0).ok) return ['choices'];
  if (!holds(() => endsAsStored(record))) return ['setup', 'moves', ...(row.ending === 'played-out' ? ['winner'] : [])];
  return record.startPly > record.moves.length ? ['start_ply'] : [];
}

export function describeGame(row: Row, database: Database): Message {
  const name = nameOf(database, row.owner_id ?? row.user_0 ?? row.user_1);
  const gameId = gameIdSchema.safeParse(row.game).data;
  if (!gameId) return message('stored-some-game', { name });
  return message(row.ending === null ? 'stored-unfinished-game' : 'stored-game', { name, game: games[gameId].name });
}

export const GAMES: Table = {
  columns: {
    game: gameIdSchema,
    occasion: z.enum([...OCCASIONS, 'practice']),
    choices: json(choicesSchema),
    setup: json(choicesSchema),
    moves: json(z.array(z.tuple([moveSchema, z.number()]))),
    guest_0: nameSchema.nullable(),
    guest_1: nameSchema.nullable(),
    level_0: strengthId.nullable(),
    level_1: strengthId.nullable(),
    start_ply: count,
    spent_ms_0: count,
    spent_ms_1: count,
    master_ms: count,
    unranked: z.enum(UNRANKED_REASONS).nullable(),
    day: day.nullable(),
    handicap: json(handicapInPlaySchema).nullable(),
    ending: z.enum(['played-out', 'resigned', 'abandoned']).nullable(),
    winner: flag.nullable(),
    is_forfeited: flag,
    started_at: instant,
    updated_at: instant,
  },
  check,
  blanks: ({ setup, started_at }) => ({
    choices: setup,
    guest_0: null,
    guest_1: null,
    started_at: 0,
    updated_at: started_at,
  }),
  atStart: 'ending IS NULL',
  describe: describeGame,
};
