import { reversiEngine } from '../../src/games/reversi/engine/index.ts';
import { reversi } from '../../src/games/reversi/index.ts';
import { climbLadder } from './ladder.ts';

export default function run() {
  for (const shape of ['hex', 'square']) climbLadder(shape, reversi, reversiEngine, () => ({ shape }));
}
