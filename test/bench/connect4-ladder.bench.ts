import { connect4Engine } from '../../src/games/connect4/engine/index.ts';
import { connect4 } from '../../src/games/connect4/index.ts';
import { climbLadder } from './ladder.ts';

export default function run() {
  climbLadder('Connect 4', connect4, connect4Engine, () => ({}));
}
