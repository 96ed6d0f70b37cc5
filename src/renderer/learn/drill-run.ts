import type { Game } from '../../games/game.ts';
import { playMove, type Replay, replay } from '../../games/play.ts';
import { failWith, ok, type Result, unwrap } from '../../base/result.ts';
import { validate } from '../../base/validate.ts';
import type { Drill, Scene } from '../boards/guide.ts';

export function playScene(game: Game, { choices, moves = [] }: Scene, further: readonly string[] = []): Replay {
  return unwrap(replay(game, unwrap(validate(game.setupSchema, choices)), [...moves, ...further]));
}

/** How far a learner has come with one drill. It is immutable. */
export class DrillRun {
  readonly played: Replay;
  readonly drill: Drill;
  readonly #game: Game;
  readonly #moves: readonly string[];

  constructor(game: Game, drill: Drill, moves: readonly string[] = []) {
    this.#game = game;
    this.drill = drill;
    this.#moves = moves;
    this.played = playScene(game, drill.scene, moves);
  }

  /** The moves that keep to a solution, for whoever has the turn. None once it is solved. */
  get rightMoves(): string[] {
    const followed = this.drill.lines.filter((line) => this.#moves.every((move, index) => move === line[index]));
    return followed.flatMap((line) => line[this.#moves.length] ?? []);
  }

  get isSolved(): boolean {
    return this.rightMoves.length === 0;
  }

  get isLearnersTurn(): boolean {
    return !this.isSolved && this.played.state.turn === 0;
  }

  /** Refuses an illegal move in the words of the rules, and a wrong one with the drill's hint. */
  after(move: string): Result<DrillRun> {
    const step = playMove(this.#game, this.played.state, move);
    if (!step.ok) return step;
    if (!this.rightMoves.includes(move)) return failWith(this.drill.hint);
    return ok(new DrillRun(this.#game, this.drill, [...this.#moves, move]));
  }
}
