import { stateAfter } from './record.ts';
import type { Game } from '../../games/game.ts';
import { type Replay, visibleState } from '../../games/play.ts';
import type { ListedMove, Position } from './match-view.ts';

/** The position of a game after `ply` moves, or its latest. */
export function positionOf(game: Game, played: Replay, ply = played.steps.length): Position {
  const state = visibleState(game, stateAfter(played, ply));
  const lastStep = ply === 0 ? null : { ...played.steps[ply - 1], state };
  return { state, ply, lastStep, earlierEffects: played.steps[ply - 2]?.effects };
}

export function listMoves(game: Game, played: Replay): ListedMove[] {
  return played.steps.map((step) => ({
    seat: step.seat,
    move: step.move,
    label: game.notation.label(step),
    events: game.notation.events?.(step),
  }));
}
