import { z } from 'zod';
import { message } from '../../base/message.ts';
import { inRows } from '../../base/arrays.ts';
import { canonicalKey, discSeenBy } from '../canonical-key.ts';
import type { Game } from '../game.ts';
import { achievements } from './achievements.ts';
import { ladder } from './ladder.ts';
import { notation } from './notation.ts';
import { COLUMNS, type Connect4Effects, type Connect4Setup, type Connect4State, rules } from './rules.ts';
import { movesToWin } from './score.ts';
import { transcripts } from './transcripts.ts';

const positionKey = ({ cells, turn }: Connect4State): string =>
  canonicalKey(turn, (seat) => {
    const discs = cells.map((owner) => discSeenBy(seat, owner));
    const mirrored = inRows(discs, COLUMNS).flatMap((row) => row.toReversed());
    return [discs.join(''), mirrored.join('')];
  });

export const connect4: Game<Connect4Setup, Connect4State, Connect4Effects> = {
  name: message('game-connect4'),
  isDealt: false,
  setupSchema: z.strictObject({}),
  launchOptions: {},
  keepsScore: false,
  movesToWin: ({ cells }, score) => movesToWin(score, cells.filter((owner) => owner !== null).length),
  usualMinutes: 3,
  rules,
  positionKey,
  notation,
  achievements,
  code: { tag: 2, write: () => [], read: () => ({}) },
  transcripts,
  ladder,
  ranking: {
    measure: 'moves',
    variants: [{ id: 'standard', name: message('connect4-variant-standard'), choices: {} }],
    variantOf: () => 'standard',
    ranksUserGames: true,
  },
};
