// The largest games that the limits allow.
import { Random } from '../../../src/base/random.ts';
import { unwrap } from '../../../src/base/result.ts';
import { annotatedGameOf } from '../../../src/features/studies/annotated-game.ts';
import { addPath, indexOf, LONGEST_COMMENTS_IN_ALL, MOST_TREE_MOVES } from '../../../src/features/studies/game-tree.ts';
import { playMove } from '../../../src/games/play.ts';
import { games } from '../../../src/games/registry.ts';
import { setupOf } from '../../unit/helpers.ts';

/** `idleMoves` in a row is one short of the most that the rules allow, and lets the players take turns to gain. */
const KINDS = {
  reversi: { choices: { radius: 9 }, idleMoves: 2 },
  filler: { choices: { columns: 16, rows: 16, withPowerUps: true }, idleMoves: 4 },
};
const FEW_MOVES = 5;
const ENDGAME_MOVES = 80;

export const LARGE_GAME_IDS = Object.keys(KINDS);

/** Both players pass or take nothing, and then take as little as they can. It stops where a review would begin to solve. */
export function longestGame(gameId, seed = 1) {
  const game = games[gameId];
  const random = new Random(seed);
  const setup = setupOf(game, KINDS[gameId].choices);
  const totalOf = ({ scores }) => scores[0] + scores[1];
  const moves = [];
  for (let state = game.rules.start(setup), idle = 0; ;) {
    const legal = game.rules.legalMoves(state);
    // Reversi's pass comes last.
    const tried = legal.length > FEW_MOVES ? [random.pick(legal.slice(0, -1)), legal.at(-1)] : random.shuffled(legal);
    const steps = tried.map((move) => unwrap(playMove(game, state, move)));
    const gainOf = (step) => Math.abs(totalOf(step.state) - totalOf(state));
    const costOf = (step) => gainOf(step) || (idle < KINDS[gameId].idleMoves ? 0 : 1000);
    const [step] = steps.filter((each) => each.state.turn !== null).sort((a, b) => costOf(a) - costOf(b));
    if (!step) return { gameId, setup, moves: moves.slice(0, -ENDGAME_MOVES) };
    moves.push(step.move);
    idle = gainOf(step) === 0 ? idle + 1 : 0;
    state = step.state;
  }
}

/** As many moves as a tree holds, with as much comment. */
export function largestTree(game) {
  let { tree } = annotatedGameOf(game);
  for (let seed = 2; tree.nodes.length < MOST_TREE_MOVES; seed++) {
    const { moves } = longestGame(game.gameId, seed);
    const known = moves.findIndex((_, ply) => indexOf(tree, moves.slice(0, ply + 1)) === null);
    tree = unwrap(addPath(tree, moves.slice(0, known + MOST_TREE_MOVES - tree.nodes.length)));
  }
  const comment = '語'.repeat(LONGEST_COMMENTS_IN_ALL / MOST_TREE_MOVES);
  return { ...annotatedGameOf(game), tree: { nodes: tree.nodes.map((node) => ({ ...node, comment })) } };
}
