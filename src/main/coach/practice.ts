// The coach's side of a position that is played out.
import { unwrap } from '../../base/result.ts';
import type { Tried } from '../../features/coach/calls.ts';
import { answersIn, type Lesson } from '../../features/coach/lesson.ts';
import { closeLookAt } from '../../features/coach/reviewer.ts';
import type { GameState } from '../../games/game.ts';
import { playMove, visibleState } from '../../games/play.ts';
import { type GameId, games } from '../../games/registry.ts';
import type { EngineCalls } from './analysis-runner.ts';

/** What was wrong with `move`, or null if nothing was. */
export async function examine(
  { look, teach }: EngineCalls,
  gameId: GameId,
  before: GameState,
  move: string,
): Promise<Lesson | null> {
  const state = visibleState(games[gameId], before);
  const valuation = await look(gameId, closeLookAt(state));
  return answersIn(gameId, state, valuation).includes(move) ? null : teach({ gameId, state, move, valuation });
}

async function bestMove({ look }: EngineCalls, gameId: GameId, state: GameState): Promise<string> {
  return (await look(gameId, closeLookAt(visibleState(games[gameId], state)))).values[0].move;
}

/** A move among `answers` passes unexamined, so that a lesson never refuses its own answer. */
export async function tryMove(
  engine: EngineCalls,
  gameId: GameId,
  before: GameState,
  move: string | null,
  answers: readonly string[] = [],
): Promise<Tried> {
  if (move === null) return { moves: [await bestMove(engine, gameId, before)] };
  const game = games[gameId];
  let { state } = unwrap(playMove(game, before, move));
  const miss = answers.includes(move) ? null : await examine(engine, gameId, before, move);
  if (miss) return { miss };
  const moves = [move];
  while (state.turn !== null) {
    const reply =
      game.rules.automaticMove?.(state) ?? (state.turn === before.turn ? null : await bestMove(engine, gameId, state));
    if (reply === null) break;
    moves.push(reply);
    ({ state } = unwrap(playMove(game, state, reply)));
  }
  return { moves };
}
