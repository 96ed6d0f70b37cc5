import { type Result, ok, unwrap } from '../../base/result.ts';
import { playMove, type Replay, replay } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import type { Seat } from '../../games/seats.ts';
import type { Point } from '../../games/theme.ts';
import type { Position } from '../play/match-view.ts';
import { positionOf } from '../play/positions.ts';
import type { SharedGame } from '../sharing/codes.ts';
import type { Exercise } from './lesson.ts';

/** How far a learner has played an exercise out. It is immutable. */
export class Attempt {
  readonly exercise: Exercise;
  /** From its start, with the moves that have been made since. */
  readonly game: SharedGame;
  readonly position: Position;
  readonly seat: Seat;
  readonly #played: Replay;

  constructor(exercise: Exercise, moves = exercise.game.moves) {
    const { gameId, setup } = exercise.game;
    this.exercise = exercise;
    this.game = { gameId, setup, moves };
    this.#played = unwrap(replay(games[gameId], setup, moves));
    this.position = positionOf(games[gameId], this.#played);
    this.seat = positionOf(games[gameId], this.#played, exercise.game.moves.length).state.turn ?? 0;
  }

  get movesMade(): number {
    return this.#played.steps.slice(this.exercise.game.moves.length).filter(({ seat }) => seat === this.seat).length;
  }

  /** The right moves, where the exercise itself knows them. Later ones are for the coach to judge. */
  get answers(): readonly string[] | undefined {
    return this.movesMade === 0 ? this.exercise.lesson.answers : undefined;
  }

  get isFinished(): boolean {
    const needed = this.exercise.lesson.finding?.moves ?? 1;
    return this.position.state.turn === null || (needed !== 'all' && this.movesMade >= needed);
  }

  /** What the lesson says of the better move, if just that line has been played. */
  get remedy(): Point | undefined {
    const { game, lesson } = this.exercise;
    const remedy = lesson.finding?.remedy;
    const made = this.game.moves.slice(game.moves.length);
    return remedy && made.join(' ') === lesson.better.slice(0, remedy.shown).join(' ') ? remedy : undefined;
  }

  after(move: string): Result<Attempt> {
    const step = playMove(games[this.game.gameId], this.#played.state, move);
    return step.ok ? ok(new Attempt(this.exercise, [...this.game.moves, move])) : step;
  }
}
