import { message } from '../../base/message.ts';
import type { Game } from '../game.ts';
import { achievements } from './achievements.ts';
import { code } from './code.ts';
import { headStarts } from './head-starts.ts';
import { ladder } from './ladder.ts';
import { notation, SIDE_NAMES } from './notation.ts';
import { positionKey } from './position-key.ts';
import { type ReversiEffects, type ReversiState, rules } from './rules.ts';
import { DEFAULTS, outlineOf, type ReversiSetup, setupSchema } from './setup.ts';
import { transcripts } from './transcripts.ts';

export const reversi: Game<ReversiSetup, ReversiState, ReversiEffects> = {
  name: message('game-reversi'),
  isDealt: false,
  setupSchema,
  launchOptions: { radius: message('reversi-option-radius'), size: message('reversi-option-size') },
  sideNames: SIDE_NAMES,
  keepsScore: true,
  usualMinutes: 9,
  rules,
  positionKey,
  notation,
  achievements,
  code,
  headStarts,
  transcripts,
  ladder,
  ranking: {
    measure: 'margin',
    variants: [
      { id: 'hex', name: message('reversi-variant-hex'), choices: { shape: 'hex' } },
      { id: 'square', name: message('reversi-variant-square'), choices: { shape: 'square' } },
    ],
    variantOf(setup) {
      const usual = DEFAULTS[setup.shape];
      const isUsual = outlineOf(setup).extent === usual.extent && setup.passing === usual.passing && !setup.board;
      return isUsual ? setup.shape : null;
    },
    ranksUserGames: false,
  },
};
