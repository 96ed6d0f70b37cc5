import { connect4Engine } from './connect4/engine/index.ts';
import type { Engine } from './engine.ts';
import { fillerEngine } from './filler/engine/index.ts';
import type { GameId } from './registry.ts';
import { reversiEngine } from './reversi/engine/index.ts';

export const engines: Readonly<Record<GameId, Engine>> = {
  filler: fillerEngine,
  reversi: reversiEngine,
  connect4: connect4Engine,
};
