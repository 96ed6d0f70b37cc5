import type { Choices, Game, GameState, Step } from './game.ts';
import { failure, ok, type Result } from '../base/result.ts';

export function playMove<Setup extends Choices, State extends GameState, Effects>(
  { rules }: Game<Setup, State, Effects>,
  state: State,
  move: string,
): Result<Step<State, Effects>> {
  const seat = state.turn;
  if (seat === null) return failure('game-over');
  const applied = rules.apply(state, seat, move);
  return applied.ok ? ok({ seat, move, ...applied.value }) : applied;
}

/** A game played out from its start. */
export interface Replay<State extends GameState = GameState, Effects = unknown> {
  readonly start: State;
  readonly steps: readonly Step<State, Effects>[];
  /** The position after the last step. */
  readonly state: State;
}

/** Plays `moves` from the start. The error names the first one that is refused. */
export function replay<Setup extends Choices, State extends GameState, Effects>(
  game: Game<Setup, State, Effects>,
  setup: Setup,
  moves: readonly string[],
): Result<Replay<State, Effects>> {
  const start = game.rules.start(setup);
  const steps: Step<State, Effects>[] = [];
  let state = start;
  for (const move of moves) {
    const step = playMove(game, state, move);
    if (!step.ok) return failure('at-move', { number: steps.length + 1, problem: step.error });
    steps.push(step.value);
    state = step.value.state;
  }
  return ok({ start, steps, state });
}

/** The state as players may know it. */
export function visibleState<Setup extends Choices, State extends GameState>(
  { rules }: Game<Setup, State>,
  state: State,
): State {
  return rules.conceal?.(state) ?? state;
}
