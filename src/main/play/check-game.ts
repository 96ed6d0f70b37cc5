import type { SharedGame } from '../../features/sharing/codes.ts';
import { type Replay, replay } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import { unwrap } from '../../base/result.ts';
import { validate } from '../../base/validate.ts';

/** Checks a game that came from the window, and plays it out. */
export function checkGame({ gameId, setup: choices, moves }: SharedGame): { game: SharedGame; played: Replay } {
  const setup = unwrap(validate(games[gameId].setupSchema, choices));
  return { game: { gameId, setup, moves }, played: unwrap(replay(games[gameId], setup, moves)) };
}
