// npm run script -- build/generators/puzzles.ts [GAME...]
// Lets the computer's weaker levels play each other, and keeps the positions that make good puzzles.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import type { Choices, GameState } from '../../src/games/game.ts';
import { range } from '../../src/base/arrays.ts';
import type { Level } from '../../src/games/levels.ts';
import { playMove, visibleState } from '../../src/games/play.ts';
import { GRADES, type StockPuzzle } from '../../src/games/puzzles.ts';
import { Random } from '../../src/base/random.ts';
import { type GameId, games } from '../../src/games/registry.ts';
import { unwrap } from '../../src/base/result.ts';
import { lengthOf, recipeOf, STOCKED_GAME_IDS } from './puzzles/recipes.ts';
import { longestLine, moveOf, sieve } from './puzzles/sieve.ts';

const PUZZLES_PER_GRADE = 40;
const WIDEST_MARGIN = 8;
const RANDOM_OPENING_MOVES = 4;
/** Each move is by one of these, so that games are close, and varied, and look like people's. */
const PLAYERS: readonly Level[] = ['easy', 'medium', 'medium'];

interface Moment {
  readonly moves: readonly string[];
  readonly state: GameState;
}

/** The positions of a game that are worth trying, or none if it ends so far apart that no one move can have decided it. */
function selfPlay(gameId: GameId, choices: Choices, random: Random): Moment[] {
  const game = games[gameId];
  const moments: Moment[] = [];
  let moves: string[] = [];
  let state = game.rules.start(game.setupSchema.parse(choices));
  while (state.turn !== null) {
    const visible = visibleState(game, state);
    moments.push({ moves, state: visible });
    const level = moves.length < RANDOM_OPENING_MOVES ? 'beginner' : random.pick(PLAYERS);
    const move = moveOf(gameId, visible, level, random);
    moves = [...moves, move];
    ({ state } = unwrap(playMove(game, state, move)));
  }
  return Math.abs(state.scores[0] - state.scores[1]) <= WIDEST_MARGIN
    ? moments.slice(recipeOf(gameId).fewestMovesPlayed)
    : [];
}

const endingOf = (moments: readonly Moment[], length: number): Moment[] =>
  moments.filter(({ moves }) => lengthOf(moments[moments.length - 1].moves.slice(moves.length)) <= length);

function idOf(gameId: GameId, state: GameState): string {
  const position = JSON.stringify([games[gameId].notation.diagram(state).board, state.turn]);
  return createHash('sha256').update(position).digest('hex').slice(0, 10);
}

/** `perGrade` puzzles of each grade on one board, no two from one game. */
function puzzlesOn(gameId: GameId, board: Choices, perGrade: number): StockPuzzle[] {
  const found = new Map<string, StockPuzzle>();
  for (let seed = 1; ; seed++) {
    const wanted = GRADES.filter(
      (grade) => [...found.values()].filter((each) => each.grade === grade).length < perGrade,
    );
    if (wanted.length === 0) return [...found.values()];
    const choices = games[gameId].isDealt ? { ...board, seed } : board;
    for (const { moves, state } of endingOf(selfPlay(gameId, choices, new Random(seed)), longestLine(gameId, wanted))) {
      const find = sieve(gameId, state, wanted);
      if (!find) continue;
      const id = idOf(gameId, state);
      found.set(id, { id, grade: find.grade, choices, moves, values: find.values });
      console.log(`${gameId} ${JSON.stringify(board)}: puzzle ${found.size}, ${find.grade}, from game ${seed}`);
      break;
    }
  }
}

/** Within a grade the boards take turns, and the shorter puzzles of each come first. */
function puzzlesOf(gameId: GameId): StockPuzzle[] {
  const { boards } = recipeOf(gameId);
  const perGrade = PUZZLES_PER_GRADE / boards.length;
  const depthOf = ({ values }: StockPuzzle): number => lengthOf(values[0].line);
  const batches = boards.map((board) => puzzlesOn(gameId, board, perGrade).sort((a, b) => depthOf(a) - depthOf(b)));
  return GRADES.flatMap((grade) => {
    const graded = batches.map((batch) => batch.filter((puzzle) => puzzle.grade === grade));
    return range(perGrade).flatMap((index) => graded.map((batch) => batch[index]));
  });
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !STOCKED_GAME_IDS.some((id) => id === name));
if (unknown) throw new Error(`There is no recipe for "${unknown}". There are: ${STOCKED_GAME_IDS.join(', ')}`);
for (const gameId of STOCKED_GAME_IDS.filter((id) => named.length === 0 || named.includes(id))) {
  const lines = puzzlesOf(gameId).map((puzzle) => JSON.stringify(puzzle));
  writeFileSync(
    new URL(`../../src/games/${gameId}/puzzles.generated.json`, import.meta.url),
    `[\n${lines.join(',\n')}\n]\n`,
  );
}
