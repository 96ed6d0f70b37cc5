import type { GameState } from './game.ts';
import type { Level } from './levels.ts';
import type { MoveValue } from './move-value.ts';
import type { Message } from '../base/message.ts';
import type { Random } from '../base/random.ts';
import type { Result } from '../base/result.ts';
import type { Deadline } from './search/deadline.ts';

/** What a search may draw on. */
export interface SearchContext {
  readonly random: Random;
  readonly deadline: Deadline;
  /** `analyse` values only these legal moves, so that several threads can share a position. */
  readonly moves?: readonly string[];
  /** A move whose exact score and line are known. `analyse` may prove only which is best, at the cost of the others. */
  readonly solved?: MoveValue;
  /** `analyse` calls it with all its moves, best first, each time that its search has finished another depth. */
  readonly onDepth?: (values: MoveValue[], depth: number) => void;
  /** The same, each time that it has proven more. */
  readonly onProof?: (values: MoveValue[]) => void;
}

export interface Solution {
  /** For the side to move, with best play by both. docs/engine-protocol.md gives each game's units. */
  readonly score: number;
  readonly best: string;
}

/**
 * The computer player of one game, with transposition tables of its own.
 * Every `state` it is given is concealed, and has a side to move.
 */
export interface Engine<State extends GameState = GameState> {
  /**
   * Master answers by the deadline. The other levels search a fixed depth, so that the same state and random seed
   * always give the same move; for them the deadline only cancels, by throwing `OutOfTime`.
   */
  chooseMove(state: State, level: Level, context: SearchContext): string;
  /** The move of a rung between the levels, which is as repeatable as theirs. A higher `dial` plays better. */
  chooseDialledMove(state: State, dial: number, context: SearchContext): string;
  /** Fails if time runs out or chance is still in play. */
  solve(state: State, deadline: Deadline): Result<Solution>;
  /** Values every legal move by the deadline, best first. */
  analyse(state: State, context: SearchContext): MoveValue[];
  /** Whether `analyse` can be expected to prove every move, or the best if one is `solved`, within a few seconds. */
  isSolvable?(state: State, solved?: MoveValue): boolean;
  /** How many times the usual budget for solving its rare hardest positions need. */
  readonly solvingEffort?: number;
  /** Best play after a proven win or loss, to the end of the game. `analyse` has time for only the start of it. */
  wholeLine?(state: State, value: MoveValue, deadline: Deadline): readonly string[];
  /** A short, true reason for a move: "Takes the corner". */
  explain(state: State, value: MoveValue): Message;
}
