import type { Game } from '../game.ts';
import { code } from './code.ts';
import { ladder } from './ladder.ts';
import { notation, SIDE_NAMES } from './notation.ts';
import { type ReversiEffects, type ReversiState, rules } from './rules.ts';
import { DEFAULTS, outlineOf, type ReversiSetup, setupSchema } from './setup.ts';
import { transcripts } from './transcripts.ts';

export const reversi: Game<ReversiSetup, ReversiState, ReversiEffects> = {
  name: 'Reversi',
  setupSchema,
  launchOptions: { radius: 'a hex board of radius 1 to 9 (default 5)', size: 'a square board of size 6, 8 or 10' },
  sideNames: SIDE_NAMES,
  keepsScore: true,
  rules,
  notation,
  code,
  transcripts,
  ladder,
  ranking: {
    measure: 'margin',
    variants: [
      { id: 'hex', name: 'Hex' },
      { id: 'square', name: 'Square' },
    ],
    variantOf(setup) {
      const usual = DEFAULTS[setup.shape];
      const isUsual = outlineOf(setup).extent === usual.extent && setup.passing === usual.passing && !setup.board;
      return isUsual ? setup.shape : null;
    },
    ranksUserGames: false,
  },
};
