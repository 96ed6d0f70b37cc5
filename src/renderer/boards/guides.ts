import type { GameId } from '../../games/registry.ts';
import { connect4Guide } from './connect4/guide.ts';
import { fillerGuide } from './filler/guide.ts';
import type { Guide } from './guide.ts';
import { reversiGuide } from './reversi/guide.ts';

/** Apart from the looks, since a guide is plain data and needs no window. */
export const guides: Readonly<Record<GameId, Guide>> = {
  filler: fillerGuide,
  reversi: reversiGuide,
  connect4: connect4Guide,
};
