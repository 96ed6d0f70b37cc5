// Decides whether a position is a puzzle, and of which grade. docs/progress.md says the same in words.
import type { MessageCode } from '../../../src/base/message.ts';
import { createEngines } from '../../../src/games/engines.ts';
import type { GameState } from '../../../src/games/game.ts';
import { range } from '../../../src/base/arrays.ts';
import type { Level } from '../../../src/games/levels.ts';
import { isExact, type MoveValue, UNPROVEN } from '../../../src/games/move-value.ts';
import { playMove } from '../../../src/games/play.ts';
import type { Grade } from '../../../src/games/puzzles.ts';
import { Random } from '../../../src/base/random.ts';
import { type GameId, games } from '../../../src/games/registry.ts';
import { unwrap } from '../../../src/base/result.ts';
import { Deadline } from '../../../src/games/search/deadline.ts';
import { deadlineAfter } from '../deadline-after.ts';
import { lengthOf, recipeOf } from './recipes.ts';

const FEWEST_MOVES = 3;
const TRIES_PER_LEVEL = 4;
/** A level that picks among equal moves at random may hit on the answer without seeing it. */
const LUCKY_FINDS = 1;
const CLOCK_READINGS = 300;

const engines = createEngines();

/** Counts readings of the clock and not time, so that every computer makes the same puzzles. */
const effortLimit = (): Deadline => deadlineAfter(CLOCK_READINGS);

export const moveOf = (gameId: GameId, state: GameState, level: Level, random: Random): string =>
  engines[gameId].chooseMove(state, level, { random, deadline: new Deadline(Infinity) });

/** In how many of its tries a level finds the answer. */
const timesFound = (gameId: GameId, state: GameState, level: Level, answer: string): number =>
  range(TRIES_PER_LEVEL).filter((seed) => moveOf(gameId, state, level, new Random(seed)) === answer).length;

/** Best play by both sides from `first` to the end, or null if it is longer than `longest` or cannot be proven. */
function bestLine(gameId: GameId, start: GameState, first: string, longest: number): string[] | null {
  const line = [first];
  let { state } = unwrap(playMove(games[gameId], start, first));
  while (state.turn !== null) {
    const solved = engines[gameId].solve(state, effortLimit());
    if (!solved.ok || lengthOf(line) > longest) return null;
    line.push(solved.value.best);
    ({ state } = unwrap(playMove(games[gameId], state, solved.value.best)));
  }
  return line;
}

const reasonFor = (gameId: GameId, state: GameState, move: string): MessageCode =>
  engines[gameId].explain(state, { move, ...UNPROVEN, estimate: 0, chances: 0.5, line: [move] }).code;

interface Find {
  readonly grade: Grade;
  readonly values: MoveValue[];
}

/** The longest best play that any of these grades allows. */
export const longestLine = (gameId: GameId, grades: readonly Grade[]): number =>
  Math.max(...grades.map((grade) => recipeOf(gameId).lengths[grade][1]));

/** The move that Hard always plays here and Easy does not, if there is one: an idea that can be seen, but not at a glance. */
function ideaIn(gameId: GameId, state: GameState): string | null {
  if (games[gameId].rules.legalMoves(state).length < FEWEST_MOVES) return null;
  const move = moveOf(gameId, state, 'hard', new Random(0));
  const isObvious = timesFound(gameId, state, 'easy', move) > LUCKY_FINDS;
  return !isObvious && timesFound(gameId, state, 'hard', move) === TRIES_PER_LEVEL ? move : null;
}

/** A puzzle of one of the `wanted` grades, if `state` is one. The cheap tests come first. */
export function sieve(gameId: GameId, state: GameState, wanted: readonly Grade[]): Find | null {
  const { lengths, leastGap, emptyReasons } = recipeOf(gameId);
  const idea = ideaIn(gameId, state);
  if (idea === null || emptyReasons?.includes(reasonFor(gameId, state, idea))) return null;
  const solved = engines[gameId].solve(state, effortLimit());
  if (!solved.ok || solved.value.score <= 0 || solved.value.best !== idea) return null;

  const values = engines[gameId].analyse(state, { random: new Random(0), deadline: effortLimit() });
  const [answer, runnerUp] = values;
  if (!values.every(isExact)) return null;
  if (runnerUp.estimate > 0 || answer.estimate - runnerUp.estimate < leastGap) return null;

  const line = bestLine(gameId, state, idea, longestLine(gameId, wanted));
  const grade = line && wanted.find((each) => lengths[each][0] <= lengthOf(line) && lengthOf(line) <= lengths[each][1]);
  if (!grade) return null;
  if (grade === 'hard' && timesFound(gameId, state, 'medium', idea) > LUCKY_FINDS) return null;
  return { grade, values: values.map((value) => ({ ...value, line: value === answer ? line : [value.move] })) };
}
