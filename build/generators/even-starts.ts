// npm run script -- build/generators/even-starts.ts [LIST...]
// Tries random openings, and keeps those that leave neither side ahead. Searches count nodes, so every run finds the same.
import { readFileSync, writeFileSync } from 'node:fs';
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import { Position } from '../../src/games/connect4/engine/position.ts';
import { scoreBook } from '../../src/games/connect4/engine/score-book.ts';
import type { Connect4State } from '../../src/games/connect4/rules.ts';
import { createEngines } from '../../src/games/engines.ts';
import type { Choices, GameState } from '../../src/games/game.ts';
import { playMove } from '../../src/games/play.ts';
import { type GameId, games } from '../../src/games/registry.ts';
import { PASS } from '../../src/games/reversi/rules.ts';
import { Deadline } from '../../src/games/search/deadline.ts';

const OUTPUT = new URL('../../src/games/even-starts.generated.json', import.meta.url);
const LIST_LENGTH = 500;

/** Far more than a list needs, unless the game has too few positions. */
const MOST_TRIES = 100_000;

const engines = createEngines();

const isDrawn = (state: GameState): boolean => scoreBook().scoreOf(Position.of(state as Connect4State)) === 0;

/** Takes the nodes and the widest margin of each search, which is run only on what the quicker ones have let through. */
const closeBy =
  (...sieves: (readonly [nodes: number, discs: number])[]) =>
  (state: GameState): boolean =>
    sieves.every(([nodes, discs]) => {
      const [best] = engines.reversi.analyse(state, { random: new Random(0), deadline: Deadline.afterNodes(nodes) });
      return Math.abs(best.estimate) <= discs;
    });

interface Recipe {
  readonly gameId: GameId;
  readonly choices: Choices;
  readonly plies: number;
  readonly isEven: (state: GameState) => boolean;
}

const RECIPES: Readonly<Record<string, Recipe>> = {
  'connect4/standard': { gameId: 'connect4', choices: {}, plies: 6, isEven: isDrawn },
  'reversi/square': {
    gameId: 'reversi',
    choices: { shape: 'square' },
    plies: 8,
    isEven: closeBy([10_000, 3], [100_000, 2], [300_000, 2]),
  },
  // Eight moves lead to only about 4,500 positions on hex, and too few of them are even.
  'reversi/hex': { gameId: 'reversi', choices: { shape: 'hex' }, plies: 10, isEven: closeBy([4000, 2], [80_000, 2]) },
};

function findList({ gameId, choices, plies, isEven }: Recipe): string[] {
  const game = games[gameId];
  const random = new Random(1);
  const tried = new Set<string>();
  const found: string[] = [];
  for (let tries = 0; found.length < LIST_LENGTH; tries++) {
    if (tries === MOST_TRIES) throw new Error(`Only ${found.length} of ${tried.size} positions are even.`);
    const moves: string[] = [];
    let state = game.rules.start(game.setupSchema.parse(choices));
    while (moves.length < plies) {
      const placings = game.rules.legalMoves(state).filter((move) => move !== PASS);
      if (placings.length === 0) break;
      moves.push(random.pick(placings));
      ({ state } = unwrap(playMove(game, state, moves[moves.length - 1])));
    }
    const key = game.positionKey(state);
    if (moves.length === plies && state.turn !== null && !tried.has(key) && isEven(state)) found.push(moves.join(' '));
    tried.add(key);
  }
  console.log(`Kept ${found.length} of ${tried.size} positions.`);
  return found;
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(RECIPES)) {
  const list = findList(RECIPES[name]);
  const others = JSON.parse(readFileSync(OUTPUT, 'utf8')) as object;
  writeFileSync(OUTPUT, `${JSON.stringify({ ...others, [name]: list })}\n`);
}
