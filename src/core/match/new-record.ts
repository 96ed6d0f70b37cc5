import type { Choices } from '../../games/game.ts';
import { type GameId, games } from '../../games/registry.ts';
import { type Result, unwrap } from '../../base/result.ts';
import type { Pair } from '../../games/seats.ts';
import { validate } from '../../base/validate.ts';
import type { Day } from '../progress/days.ts';
import { whyUnranked } from './policy.ts';
import { type GameRecord, isPerson, type Player } from './record.ts';

export interface NewGame {
  readonly gameId: GameId;
  readonly choices: Choices;
  readonly players: Pair<Player>;
  /** Moves to play on from. */
  readonly moves?: readonly string[];
  readonly daily?: { readonly day: Day; readonly isRepeat: boolean };
}

/** What `choices` come to. `seed` deals the board, unless the player chose one. */
export function settleSetup(gameId: GameId, choices: Choices, seed: number): Result<Choices> {
  return validate(games[gameId].setupSchema, games[gameId].isDealt ? { seed, ...choices } : choices);
}

/** The record of a game about to start. */
export function newRecord(wanted: NewGame, seed: number, masterMs: number): GameRecord {
  const { gameId, choices, players, moves = [], daily } = wanted;
  const occasion = players.some(isPerson) ? 'casual' : 'watched';
  const record = {
    gameId,
    occasion: daily ? 'daily' : occasion,
    choices,
    setup: unwrap(settleSetup(gameId, choices, seed)),
    players,
    moves: moves.map((move) => ({ move, ms: 0 })),
    startPly: moves.length,
    spentMs: [0, 0],
    masterMs,
    ending: null,
    ...(daily && { day: daily.day }),
  } as const;
  return { ...record, unranked: whyUnranked(record, daily?.isRepeat ?? false) };
}
