import { message } from '../../base/message.ts';
import type { Game } from '../game.ts';
import { achievements } from './achievements.ts';
import { code } from './code.ts';
import { headStarts } from './head-starts.ts';
import { ladder } from './ladder.ts';
import type { FillerEffects } from './move.ts';
import { notation } from './notation.ts';
import { positionKey } from './position-key.ts';
import { rules } from './rules.ts';
import { type FillerSetup, isScreenedDeal, setupSchema } from './setup.ts';
import type { FillerState } from './state.ts';

export const filler: Game<FillerSetup, FillerState, FillerEffects> = {
  name: message('game-filler'),
  isDealt: true,
  setupSchema,
  launchOptions: { preset: message('filler-option-preset'), seed: message('filler-option-seed') },
  keepsScore: true,
  usualMinutes: 4,
  rules,
  positionKey,
  notation,
  achievements,
  code,
  headStarts,
  ladder,
  dailyChoices: { preset: 'advanced', fair: 2 },
  ranking: {
    measure: 'time',
    otherMeasures: ['margin'],
    fairDeals: { choices: { fair: 2 }, includes: isScreenedDeal },
    variants: [
      { id: 'advanced', name: message('filler-variant-advanced'), choices: { preset: 'advanced' } },
      { id: 'classic', name: message('filler-variant-classic'), choices: { preset: 'classic' } },
    ],
    variantOf: ({ dealtAs }) => dealtAs ?? null,
    ranksUserGames: false,
    predecessor: 'Advanced Filler',
  },
};
