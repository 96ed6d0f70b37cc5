import { lessonFrom } from '../../features/coach/lesson.ts';
import { positionOf } from '../../features/play/positions.ts';
import type { Puzzle } from '../../features/puzzles/calls.ts';
import { loadPuzzles, type StockPuzzle } from '../../games/puzzles.ts';
import { type GameId, games } from '../../games/registry.ts';
import type { Theme } from '../../games/themes.ts';
import { checkGame } from '../play/check-game.ts';

/** The stock puzzles of one theme on one board. */
export interface StockDeck {
  readonly theme: Theme;
  readonly board: string;
  /** The plainest, which is shown and never set. */
  readonly example: StockPuzzle;
  readonly puzzles: readonly StockPuzzle[];
}

export async function stockDecks(gameId: GameId): Promise<StockDeck[]> {
  const decks = Map.groupBy(await loadPuzzles(gameId), ({ theme, board }) => `${theme} ${board}`);
  return [...decks.values()].map(([example, ...puzzles]) => ({
    theme: example.theme,
    board: example.board,
    example,
    puzzles,
  }));
}

export function puzzleOf(gameId: GameId, { id, choices, ...lists }: StockPuzzle): Puzzle {
  const [moves, answers, better, played] = [lists.moves, lists.answers, lists.better, lists.played].map(
    (list) => list.match(/\S+/g) ?? [],
  );
  const checked = checkGame({ gameId, setup: choices, moves });
  const { state } = positionOf(games[gameId], checked.played);
  return { id, game: checked.game, lesson: lessonFrom(gameId, state, { played, better, answers }), origin: null };
}
