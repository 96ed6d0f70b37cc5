import type { Choices } from '../../games/game.ts';
import type { GameId } from '../../games/registry.ts';
import type { Pair, Winner } from '../../games/seats.ts';
import type { SharedGame } from '../sharing/codes.ts';
import { type GameTree, mainLine, treeOf } from './game-tree.ts';

export const LONGEST_DETAIL = 200;

/** What a file says about a game, beside its moves. Each is null where it does not say. */
export interface GameDetails {
  /** By seat. They are only text, and stand for no user. */
  readonly names: Pair<string | null>;
  /** The tournament, or a title. */
  readonly event: string | null;
  /** "2024-12-25", "2024-12" or "2024". */
  readonly date: string | null;
  /** As it was written, so it may be that of a game that was resigned. */
  readonly winner: Winner | null;
}

/** A game as files hold it and as it is studied. */
export interface AnnotatedGame extends GameDetails {
  readonly gameId: GameId;
  /** Checked by the game's schema. */
  readonly setup: Choices;
  readonly tree: GameTree;
  /** How many of the first moves were given, and not played. */
  readonly startPly: number;
}

const NO_DETAILS: GameDetails = { names: [null, null], event: null, date: null, winner: null };

export const annotatedGameOf = ({ gameId, setup, moves }: SharedGame): AnnotatedGame => ({
  ...NO_DETAILS,
  gameId,
  setup,
  tree: treeOf(moves),
  startPly: 0,
});

export const mainGameOf = ({ gameId, setup, tree }: AnnotatedGame): SharedGame => ({
  gameId,
  setup,
  moves: mainLine(tree),
});
