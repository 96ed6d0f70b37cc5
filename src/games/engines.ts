import { createConnect4Engine } from './connect4/engine/index.ts';
import type { Engine } from './engine.ts';
import { createFillerEngine } from './filler/engine/index.ts';
import type { GameId } from './registry.ts';
import { createReversiEngine } from './reversi/engine/index.ts';

/** An engine for each game. Each takes memory for its tables only when it first needs them. */
export const createEngines = (): Readonly<Record<GameId, Engine>> => ({
  filler: createFillerEngine(),
  reversi: createReversiEngine(),
  connect4: createConnect4Engine(),
});
