import { z } from 'zod';
import { OPPONENTS } from '../../../features/leaders/leaderboards.ts';
import { ACHIEVEMENTS } from '../../../features/achievements/achievements.ts';
import { type GameId, games } from '../../../games/registry.ts';
import { gameIdSchema as game } from '../../../features/schemas.ts';
import { EVENINGS } from './evenings.ts';
import { GAMES } from './games.ts';
import { STUDIES } from './studies.ts';
import { PUZZLE_CARDS, REVIEWS } from './reviews.ts';
import { count, day, flag, instant, strengthId, type Table } from './table.ts';
import { LOCK, USERS } from './users.ts';

const points = z.int().min(-100_000).max(100_000);

/** How the rows of every table are read. A table comes after those that it refers to. */
export const TABLES: Readonly<Record<string, Table>> = {
  bookkeeping: { columns: { changes: count }, blanks: () => ({ changes: 0 }), isLocal: true },
  kept_passwords: { columns: LOCK, isLocal: true },
  kept_tries: { columns: { game, day, is_played_out: flag, ended_at: instant.nullable() }, isLocal: true },
  users: USERS,
  games: GAMES,
  evenings: EVENINGS,
  admissions: { columns: { admitted_at: instant } },
  reviews: REVIEWS,
  puzzle_cards: PUZZLE_CARDS,
  kept_games: STUDIES,
  earlier_records: { columns: { game, ms: count.nullable() } },
  results: {
    columns: {
      game,
      level: strengthId.nullable(),
      is_ranked: flag,
      is_examined: flag,
      outcome: z.enum(['wins', 'draws', 'losses']),
      ended_at: instant,
    },
  },
  ratings: {
    columns: {
      game,
      number: count.positive(),
      rating: points,
      deviation: z.number().positive().max(1000),
      change: points,
      peak: points,
      rated_at: instant,
    },
  },
  daily_tries: {
    columns: {
      game,
      day,
      is_played_out: flag,
      margin: points.nullable(),
      ms: count.nullable(),
      ended_at: instant.nullable(),
    },
  },
  daily_pars: { columns: { game, day, is_unscreened: flag, margin: points } },
  achievements: { columns: { achievement: z.enum(ACHIEVEMENTS.map(({ id }) => id)) } },
  leaderboard_rows: {
    columns: {
      game,
      opponent: z.enum(OPPONENTS),
      measure: z.enum(['', 'time', 'margin', 'moves']),
      ms: count,
      margin: points,
      moves: count,
      achieved_at: instant,
    },
    check: (row) =>
      games[row.game as GameId].ranking.variants.some(({ id }) => id === row.variant) ? [] : ['variant'],
  },
};
