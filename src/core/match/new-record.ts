import type { Choices } from '../../games/game.ts';
import { MASTER_THINKING_MS } from '../../games/levels.ts';
import { type GameId, games, isDealt } from '../../games/registry.ts';
import { type Result, unwrap } from '../../base/result.ts';
import type { Pair } from '../../games/seats.ts';
import { validate } from '../../base/validate.ts';
import { type GameRecord, isPerson, type Player } from './record.ts';
import type { UnrankedReason } from './unranked.ts';

export interface NewGame {
  readonly gameId: GameId;
  readonly choices: Choices;
  readonly players: Pair<Player>;
  /** Moves to play on from. */
  readonly moves?: readonly string[];
}

function whyUnranked(
  { gameId, choices, players, moves = [] }: NewGame,
  setup: Choices,
  masterMs: number,
): UnrankedReason | null {
  if (!players.some(isPerson)) return 'watched';
  if (players.some(({ kind }) => kind === 'guest')) return 'guest';
  if ('seed' in choices || 'board' in choices || moves.length > 0) return 'chosen-position';
  if (games[gameId].ranking.variantOf(setup) === null) return 'custom-board';
  const facesMaster = players.some((player) => player.kind === 'computer' && player.level === 'master');
  return facesMaster && masterMs < MASTER_THINKING_MS ? 'hurried-master' : null;
}

/** What `choices` come to. `seed` deals the board, unless the player chose one. */
export function settleSetup(gameId: GameId, choices: Choices, seed: number): Result<Choices> {
  return validate(games[gameId].setupSchema, isDealt(gameId) ? { seed, ...choices } : choices);
}

/** The record of a game about to start. */
export function newRecord(wanted: NewGame, seed: number, masterMs: number): GameRecord {
  const { gameId, choices, players, moves = [] } = wanted;
  const setup = unwrap(settleSetup(gameId, choices, seed));
  return {
    gameId,
    choices,
    setup,
    players,
    moves: moves.map((move) => ({ move, ms: 0 })),
    spentMs: [0, 0],
    masterMs,
    ending: null,
    unranked: whyUnranked(wanted, setup, masterMs),
  };
}
