import { z } from 'zod';
import type { Game } from '../game.ts';
import { ladder } from './ladder.ts';
import { notation } from './notation.ts';
import { type Connect4Effects, type Connect4Setup, type Connect4State, rules } from './rules.ts';
import { transcripts } from './transcripts.ts';

export const connect4: Game<Connect4Setup, Connect4State, Connect4Effects> = {
  name: 'Connect 4',
  setupSchema: z.strictObject({}),
  launchOptions: {},
  keepsScore: false,
  rules,
  notation,
  code: { tag: 2, write: () => [], read: () => ({}) },
  transcripts,
  ladder,
  ranking: {
    measure: 'moves',
    variants: [{ id: 'standard', name: 'Standard' }],
    variantOf: () => 'standard',
    ranksUserGames: true,
  },
};
