// Which puzzle of a deck comes next, and how far through the deck a user is.
import { unwrap } from '../../base/result.ts';
import type { Valuation } from '../../features/coach/analysis.ts';
import { playedValue } from '../../features/coach/review.ts';
import { listMoves, positionOf } from '../../features/play/positions.ts';
import { nameOfGame, replayRecord } from '../../features/play/record.ts';
import type { DeckProgress, Puzzle } from '../../features/puzzles/calls.ts';
import { goalOf } from '../../features/puzzles/puzzles.ts';
import type { Choices } from '../../games/game.ts';
import { replay } from '../../games/play.ts';
import { loadPuzzles, type StockPuzzle } from '../../games/puzzles.ts';
import { games, type GameId } from '../../games/registry.ts';
import { reviewedOf } from '../coach/reviews.ts';
import { seatViews } from '../play/seat-views.ts';
import type { Store } from '../store.ts';
import type { DeckId } from './cards.ts';
import type { StoredCard } from './stored-card.ts';

/** A puzzle, with all that only main may know of it. */
export interface DrawnPuzzle {
  readonly puzzle: Puzzle;
  readonly setup: Choices;
  readonly moves: readonly string[];
  readonly valuation: Valuation;
  /** Set for an own mistake whose review has gone, which has to be looked at again. */
  readonly doubtfulMove?: string;
  readonly solvedInARow: number;
}

function fromStock(gameId: GameId, { id, choices, moves, values }: StockPuzzle, solvedInARow: number): DrawnPuzzle {
  const game = games[gameId];
  const setup = game.setupSchema.parse(choices);
  const position = positionOf(game, unwrap(replay(game, setup, moves)));
  const puzzle = { id, name: nameOfGame({ gameId, setup }), position, goal: goalOf(values), origin: null };
  return { puzzle, setup, moves, valuation: { values }, solvedInARow };
}

function fromMistake(store: Store, { userId }: DeckId, card: StoredCard): DrawnPuzzle {
  const { puzzleId: id, savedId, ply, solvedInARow } = card;
  const record = savedId === null ? null : store.games.findFinished(userId, savedId)?.record;
  if (savedId === null || ply === null || !record) throw new Error(`Puzzle ${id} has lost its game.`);
  const judged = store.reviews.find(reviewedOf(record))?.[ply];
  const game = games[record.gameId];
  const played = replayRecord(record);
  const origin = { savedId, seats: seatViews(record.players, store.users), played: listMoves(game, played)[ply] };
  const puzzle = {
    id,
    name: nameOfGame(record),
    position: positionOf(game, played, ply),
    goal: judged ? goalOf(judged.values, playedValue(judged)) : 'improve',
    origin,
  };
  const moves = record.moves.slice(0, ply).map(({ move }) => move);
  const doubtfulMove = judged ? undefined : record.moves[ply].move;
  return { puzzle, setup: record.setup, moves, valuation: judged ?? { values: [] }, doubtfulMove, solvedInARow };
}

/** A grade's puzzles, and the user's cards for them. A card may be left from a puzzle that an earlier release had. */
async function stockDeck(store: Store, deck: DeckId): Promise<{ stock: StockPuzzle[]; cards: StoredCard[] }> {
  const stock = (await loadPuzzles(deck.gameId)).filter(({ grade }) => grade === deck.deck);
  const cards = store.puzzleCards.inDeck(deck).filter(({ puzzleId }) => stock.some(({ id }) => id === puzzleId));
  return { stock, cards };
}

/** Own mistakes come only when due. A grade gives a miss that is due, else a new puzzle, else the one due soonest. */
export async function drawPuzzle(store: Store, deck: DeckId, now: number): Promise<DrawnPuzzle | null> {
  if (deck.deck === 'mistakes') {
    const card = store.puzzleCards.inDeck(deck).find(({ dueAt }) => dueAt <= now);
    return card ? fromMistake(store, deck, card) : null;
  }
  const { stock, cards } = await stockDeck(store, deck);
  if (stock.length === 0) return null;
  const missed = cards.find(({ solvedInARow, dueAt }) => solvedInARow === 0 && dueAt <= now);
  const unmet = stock.find(({ id }) => !cards.some(({ puzzleId }) => puzzleId === id));
  if (unmet && !missed) return fromStock(deck.gameId, unmet, 0);
  const { puzzleId, solvedInARow } = missed ?? cards[0];
  return fromStock(deck.gameId, stock.filter(({ id }) => id === puzzleId)[0], solvedInARow);
}

export async function progressIn(store: Store, deck: DeckId, now: number): Promise<DeckProgress> {
  const { stock, cards } =
    deck.deck === 'mistakes' ? { stock: null, cards: store.puzzleCards.inDeck(deck) } : await stockDeck(store, deck);
  return {
    total: (stock ?? cards).length,
    solved: cards.filter(({ solvedInARow }) => solvedInARow > 0).length,
    due: cards.filter(({ dueAt }) => dueAt <= now).length,
    firstDueAt: cards.at(0)?.dueAt ?? null,
  };
}
