import { refusal } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import { replayRecord, stateAfter } from '../../features/play/record.ts';
import type { Puzzle, puzzleCalls } from '../../features/puzzles/calls.ts';
import { type ChapterId, type Deck, scheduleAfter } from '../../features/puzzles/puzzles.ts';
import { sharedGameOf } from '../../features/sharing/codes.ts';
import { GAME_IDS, type GameId } from '../../games/registry.ts';
import { opponentOf } from '../../games/seats.ts';
import { syllabuses } from '../../games/themes.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { AnalysisRunner } from '../coach/analysis-runner.ts';
import { examine } from '../coach/practice.ts';
import { reviewedOf } from '../coach/reviews.ts';
import { seatViews } from '../play/seat-views.ts';
import type { Store } from '../store.ts';
import type { DeckId } from './cards.ts';
import { puzzleOf, stockDecks } from './stock.ts';

interface Dependencies {
  readonly store: Store;
  readonly accounts: Accounts;
  readonly analysisRunner: AnalysisRunner;
  readonly wallClock: () => number;
}

/** Sets puzzles, and keeps count of them and of the course. A finished chapter is a card in a deck of its own. */
export function puzzleHandlers({
  store,
  accounts,
  analysisRunner,
  wallClock,
}: Dependencies): Handlers<typeof puzzleCalls> {
  const deckOf = (gameId: GameId, deck: Deck | 'course'): DeckId => ({
    userId: accounts.requireUserId(),
    gameId,
    deck,
  });

  /** A mistake whose review has gone is examined afresh, and its puzzle goes if it no longer has a theme. */
  async function nextMistake(deck: DeckId): Promise<Puzzle | null> {
    for (const { puzzleId: id, savedId, ply, dueAt } of store.puzzleCards.inDeck(deck)) {
      const record = savedId === null ? null : store.games.findFinished(deck.userId, savedId)?.record;
      if (dueAt > wallClock() || savedId === null || ply === null || !record) continue;
      const played = replayRecord(record);
      const { seat, move } = played.steps[ply];
      let lesson = store.reviews.find(reviewedOf(record))?.[ply]?.lesson ?? null;
      if (!lesson) {
        const examined = await analysisRunner.run((engine) =>
          examine(engine, deck.gameId, stateAfter(played, ply), move),
        );
        if (examined.kind === 'cancelled') return null;
        lesson = examined.answer;
      }
      const game = sharedGameOf(record);
      const origin = { savedId, opponent: seatViews(record, store.users)[opponentOf(seat)].name };
      if (lesson?.finding) return { id, game: { ...game, moves: game.moves.slice(0, ply) }, lesson, origin };
      store.puzzleCards.remove(deck, id);
    }
    return null;
  }

  /** A miss that is due, else a new puzzle, else the one due soonest. */
  async function nextInStock(deck: DeckId, wanted?: string): Promise<Puzzle | null> {
    const decks = await stockDecks(deck.gameId);
    const { puzzles = [] } = decks.find(({ theme, board }) => theme === deck.deck && board === (wanted ?? board)) ?? {};
    const cards = store.puzzleCards.inDeck(deck).filter(({ puzzleId }) => puzzles.some(({ id }) => id === puzzleId));
    const missed = cards.find(({ solvedInARow, dueAt }) => solvedInARow === 0 && dueAt <= wallClock());
    const unmet = puzzles.find(({ id }) => !cards.some(({ puzzleId }) => puzzleId === id));
    const next = missed?.puzzleId ?? unmet?.id ?? cards.at(0)?.puzzleId;
    const puzzle = puzzles.find(({ id }) => id === next);
    return puzzle ? puzzleOf(deck.gameId, puzzle) : null;
  }

  return {
    async getPuzzleProgress({ gameId }) {
      const stock = (await stockDecks(gameId)).map(({ theme, board, puzzles }) => {
        const solved = store.puzzleCards
          .inDeck(deckOf(gameId, theme))
          .filter(({ puzzleId, solvedInARow }) => solvedInARow > 0 && puzzles.some(({ id }) => id === puzzleId));
        return { theme, board, total: puzzles.length, solved: solved.length };
      });
      const cards = store.puzzleCards.inDeck(deckOf(gameId, 'mistakes'));
      const mistakes = {
        total: cards.length,
        solved: cards.filter(({ solvedInARow }) => solvedInARow > 0).length,
        due: cards.filter(({ dueAt }) => dueAt <= wallClock()).length,
        firstDueAt: cards.at(0)?.dueAt ?? null,
      };
      return { stock, mistakes };
    },

    getMistakesDue: () =>
      GAME_IDS.map((gameId) => ({
        gameId,
        count: store.puzzleCards.inDeck(deckOf(gameId, 'mistakes')).filter(({ dueAt }) => dueAt <= wallClock()).length,
      }))
        .filter(({ count }) => count > 0)
        .sort((a, b) => b.count - a.count),

    nextPuzzle: ({ gameId, deck, board }) =>
      deck === 'mistakes' ? nextMistake(deckOf(gameId, deck)) : nextInStock(deckOf(gameId, deck), board),

    async recordPuzzle({ gameId, deck: name, id, isSolved }) {
      const deck = deckOf(gameId, name);
      const isInStock = (await stockDecks(gameId)).some(
        ({ theme, puzzles }) => theme === name && puzzles.some((each) => each.id === id),
      );
      const card = store.puzzleCards.inDeck(deck).find(({ puzzleId }) => puzzleId === id);
      if (!card && !isInStock) throw refusal('puzzle-not-open');
      store.puzzleCards.reschedule(deck, id, scheduleAfter(card?.solvedInARow ?? 0, isSolved, wallClock()));
    },

    async getCourse({ gameId }) {
      const cards = store.puzzleCards.inDeck(deckOf(gameId, 'course'));
      const chapters: ChapterId[] = ['basics', ...syllabuses[gameId].THEMES];
      return {
        examples: (await stockDecks(gameId)).map(({ theme, board, example }) => ({
          theme,
          board,
          example: puzzleOf(gameId, example),
        })),
        finished: chapters.filter((chapter) => cards.some(({ puzzleId }) => puzzleId === chapter)),
      };
    },

    finishChapter: ({ gameId, chapter }) =>
      store.puzzleCards.reschedule(deckOf(gameId, 'course'), chapter, { solvedInARow: 1, dueAt: 0 }),
  };
}
