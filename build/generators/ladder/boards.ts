import { WAYS as CONNECT4_WAYS } from '../../../src/games/connect4/engine/rungs.ts';
import { WAYS as FILLER_WAYS } from '../../../src/games/filler/engine/rungs.ts';
import type { Choices } from '../../../src/games/game.ts';
import type { GameId } from '../../../src/games/registry.ts';
import { WAYS as REVERSI_WAYS } from '../../../src/games/reversi/engine/rungs.ts';

export interface LadderBoard {
  readonly gameId: GameId;
  /** How many ways of playing its dial runs through. */
  readonly ways: number;
  choicesFor(seed: number): Choices;
}

/** The boards that have dials of their own, by the name of their variant. */
export const BOARDS: Readonly<Record<string, LadderBoard>> = {
  advanced: { gameId: 'filler', ways: FILLER_WAYS.length, choicesFor: (seed) => ({ seed, fair: 2 }) },
  hex: { gameId: 'reversi', ways: REVERSI_WAYS.length, choicesFor: () => ({ shape: 'hex' }) },
  square: { gameId: 'reversi', ways: REVERSI_WAYS.length, choicesFor: () => ({ shape: 'square' }) },
  standard: { gameId: 'connect4', ways: CONNECT4_WAYS.length, choicesFor: () => ({}) },
};
