import type { Game } from '../game.ts';
import { code } from './code.ts';
import { ladder } from './ladder.ts';
import type { FillerEffects } from './move.ts';
import { notation } from './notation.ts';
import { rules } from './rules.ts';
import { type FillerSetup, setupSchema } from './setup.ts';
import type { FillerState } from './state.ts';

export const filler: Game<FillerSetup, FillerState, FillerEffects> = {
  name: 'Filler',
  setupSchema,
  launchOptions: { preset: 'advanced (the default) or classic', seed: 'the deal, from 0 to 4294967295' },
  keepsScore: true,
  rules,
  notation,
  code,
  ladder,
  dailyChoices: { preset: 'advanced' },
  ranking: {
    measure: 'time',
    variants: [
      { id: 'advanced', name: 'Advanced' },
      { id: 'classic', name: 'Classic' },
    ],
    variantOf: ({ dealtAs }) => dealtAs ?? null,
    ranksUserGames: false,
    predecessor: 'Advanced Filler',
  },
};
