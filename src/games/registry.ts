import { connect4 } from './connect4/index.ts';
import { filler } from './filler/index.ts';
import type { Game } from './game.ts';
import { reversi } from './reversi/index.ts';

const registered = { filler, reversi, connect4 };

export type GameId = keyof typeof registered;

/** Every game, in the order that screens show them. */
export const games: Readonly<Record<GameId, Game>> = registered;

export const GAME_IDS = Object.keys(games) as [GameId, ...GameId[]];

/** The game that a command line means when it names players and no game. */
export const IMPLIED_GAME_ID: GameId = 'reversi';
