import { z } from 'zod';
import { message, type Message } from '../../../base/message.ts';
import { FORMATS, MATCH_LENGTHS, MOST_ENTRANTS } from '../../../features/evenings/evening.ts';
import { GAME_IDS } from '../../../games/registry.ts';
import { gameIdSchema, nameSchema, strengthSchema } from '../../../features/schemas.ts';
import { count, flag, instant, json, type Table } from './table.ts';

const entrant = count.lt(MOST_ENTRANTS);
const describe = (): Message => message('evening-stored');

export const EVENINGS: Table = {
  columns: {
    format: z.enum(FORMATS),
    best_of: z.literal(MATCH_LENGTHS),
    game_ids: json(z.array(gameIdSchema).min(1).max(GAME_IDS.length)),
    champion: entrant.nullable(),
    started_at: instant,
  },
  atStart: 'champion IS NULL',
  describe,
};

export const EVENING_ENTRANTS: Table = {
  columns: {
    number: entrant,
    guest: nameSchema.nullable(),
    strength: json(strengthSchema).nullable(),
    has_left: flag,
    sits_out_after: count.nullable(),
    admitted_at: instant,
  },
  blanks: () => ({ guest: null, strength: null, has_left: 0, sits_out_after: null, admitted_at: 0 }),
  atStart: 'evening_id IN (SELECT id FROM evenings WHERE champion IS NULL)',
  describe,
};

export const EVENING_GAMES: Table = {
  columns: { is_play_off: flag },
  check: (row) => (row.entrant_0 === row.entrant_1 ? ['entrant_0', 'entrant_1'] : []),
  describe,
};
