import { createReversiEngine } from '../../src/games/reversi/engine/index.ts';
import { reversi } from '../../src/games/reversi/index.ts';
import { climbLadder } from './ladder.ts';

const reversiEngine = createReversiEngine();

export default function run() {
  for (const shape of ['hex', 'square']) climbLadder(shape, reversi, reversiEngine, () => ({ shape }));
}
