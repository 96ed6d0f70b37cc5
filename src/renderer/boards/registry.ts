import type { GameId } from '../../games/registry.ts';
import { connect4Look } from './connect4/look.ts';
import { fillerLook } from './filler/look.ts';
import type { GameLook } from './look.ts';
import { reversiLook } from './reversi/look.ts';

export const looks: Readonly<Record<GameId, GameLook>> = {
  filler: fillerLook,
  reversi: reversiLook,
  connect4: connect4Look,
};
