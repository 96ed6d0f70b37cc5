import { createConnect4Engine } from '../../src/games/connect4/engine/index.ts';
import { connect4 } from '../../src/games/connect4/index.ts';
import { climbLadder } from './ladder.ts';

const connect4Engine = createConnect4Engine();

export default function run() {
  climbLadder('Connect 4', connect4, connect4Engine, () => ({}));
}
