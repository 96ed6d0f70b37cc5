import type { SharedGame } from '../../core/codes.ts';
import type { GameRecord } from '../../core/match/record.ts';
import { type Replay, replay } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import { unwrap } from '../../games/result.ts';
import { validate } from '../../games/validate.ts';

/** It holds the seed, so it leaves main only once the game is over or unranked. */
export const sharedGameOf = ({ gameId, setup, moves }: GameRecord): SharedGame => ({
  gameId,
  setup,
  moves: moves.map(({ move }) => move),
});

/** Checks a game that came from the window, and plays it out. */
export function checkGame({ gameId, setup: choices, moves }: SharedGame): { game: SharedGame; played: Replay } {
  const setup = unwrap(validate(games[gameId].setupSchema, choices));
  return { game: { gameId, setup, moves }, played: unwrap(replay(games[gameId], setup, moves)) };
}
