// The tests that a deal must pass to be called fair. Searches go to a depth, so every computer finds the same deals.
import { Random } from '../../../src/base/random.ts';
import type { SearchContext } from '../../../src/games/engine.ts';
import { type Deal, recoloured } from '../../../src/games/filler/deal.ts';
import { Board, POINT } from '../../../src/games/filler/engine/board.ts';
import { FIXED_LEVELS } from '../../../src/games/filler/engine/levels.ts';
import { rules } from '../../../src/games/filler/rules.ts';
import { INFINITE } from '../../../src/games/search/alpha-beta.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import type { ValuedMove } from '../../../src/games/search/root.ts';
import type { Pair } from '../../../src/games/seats.ts';

export type Sieve = (dealt: Deal, random: Random) => boolean;
type Player = (board: Board, context: SearchContext) => number;

/** Easy moves first against Hard. It may not score in the early games, and once at most in all. */
const GREED = { games: 20, earlyGames: 8, gamesBeforeMean: 3, leastMeanLoss: 15 };
/** Two searches play each other. Until the last game, the margins may run over their mean by `slack` points in all. */
const CLOSENESS = { games: 5, depth: 8, widestMean: 6, slack: 5 };
const ORDERING_DEPTH = 8;

const board = new Board();
const deadline = new Deadline(Infinity);
const setUp = (dealt: Deal): Board => board.setUp(rules.start({ seed: 0, ...dealt }));

/** The best move and its value at one ply, at two, and so on. */
function* deepen(random: Random): Generator<ValuedMove> {
  const search = board.fullSearch({ random, deadline });
  for (let depth = 1, moves = search.rootMoves(); ; depth++) {
    let best = { move: moves[0], value: -INFINITE };
    for (const move of moves) {
      const value = search.valueOf(move, depth, best.value);
      if (value > best.value) best = { move, value };
    }
    moves = [best.move, ...moves.filter((move) => move !== best.move)];
    yield best;
  }
}

const bestAt = (depth: number, random: Random): number => deepen(random).take(depth).toArray()[depth - 1].move;

/** The first seat's final margin in one game, in colours of its own. */
function playOut(dealt: Deal, players: Pair<Player>, random: Random): number {
  setUp(recoloured(dealt, random));
  while (!board.isOver()) board.make(players[board.turn()](board, { random, deadline }), random.uint32());
  return board.turn() === 0 ? board.sweptMargin() : -board.sweptMargin();
}

/** `limits` gives, by depth, how many points from `even` a search may find the deal. */
export function looksEven(even: number, limits: Readonly<Record<number, number>>): Sieve {
  const deepest = Math.max(...Object.keys(limits).map(Number));
  return (dealt, random) => {
    setUp(dealt);
    let previous = 0;
    return deepen(random)
      .take(deepest)
      .every(({ value }, index) => {
        // The side that has the last move looks better than it is, so two depths are averaged.
        const points = Math.abs((previous + value) / (2 * POINT) - even);
        previous = value;
        return points <= (limits[index + 1] ?? Infinity);
      });
  };
}

/** A remove breaks ties by colour number, so an Advanced deal has to be fair in more than one colouring. */
export const inOtherColours =
  (sieve: Sieve): Sieve =>
  (dealt, random) =>
    sieve(recoloured(dealt, random), random);

export const isDraw: Sieve = (dealt) => {
  setUp(dealt);
  const likeliest = bestAt(ORDERING_DEPTH, new Random(0));
  const moves = [likeliest, ...board.legalMoves().filter((move) => move !== likeliest)];
  const reaches = (goal: number): boolean => moves.some((move) => board.boundOf(move, goal, deadline) >= goal);
  return !reaches(1) && reaches(0);
};

/** Whether always taking the biggest number loses, and loses clearly. */
export const punishesGreed: Sieve = (dealt, random) => {
  for (let games = 1, loss = 0, upsets = 0; games <= GREED.games; games++) {
    const margin = playOut(dealt, [FIXED_LEVELS.easy, FIXED_LEVELS.hard], random);
    loss -= margin;
    if (margin >= 0) upsets++;
    if (upsets > (games <= GREED.earlyGames ? 0 : 1)) return false;
    if (games >= GREED.gamesBeforeMean && loss / games < GREED.leastMeanLoss) return false;
  }
  return true;
};

/** Whether good players end close together. A deal can look even, and yet be decided by how its shuffle falls. */
export const playsClose: Sieve = (dealt, random) => {
  const player: Player = () => bestAt(CLOSENESS.depth, random);
  for (let games = 1, total = 0; games <= CLOSENESS.games; games++) {
    total += Math.abs(playOut(dealt, [player, player], random));
    if (total > games * CLOSENESS.widestMean + (games < CLOSENESS.games ? CLOSENESS.slack : 0)) return false;
  }
  return true;
};
