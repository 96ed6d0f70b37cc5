import { hash } from 'node:crypto';
import type { Review } from '../../features/coach/review.ts';
import type { GameRecord } from '../../features/play/record.ts';
import { mistakesIn, type Deck, type Schedule } from '../../features/puzzles/puzzles.ts';
import type { GameId } from '../../games/registry.ts';
import { SEATS } from '../../games/seats.ts';
import type { Facts } from '../data/facts.ts';
import type { SavedGame } from '../history/games.ts';
import { cardIdOf, type StoredCard } from './stored-card.ts';

export interface DeckId {
  readonly userId: number;
  readonly gameId: GameId;
  readonly deck: Deck | 'course';
}

/** The same for the same opening in any game, so that a habit makes one puzzle and not many. */
function puzzleIdOf({ setup, moves }: GameRecord, ply: number): string {
  const opening = JSON.stringify([setup, moves.slice(0, ply).map(({ move }) => move)]);
  return hash('sha256', opening).slice(0, 16);
}

/** When each user should next meet each puzzle. A stock puzzle has no card until they have tried it. */
export class PuzzleCards {
  readonly #facts: Facts;
  readonly #wallClock: () => number;

  constructor(facts: Facts, wallClock: () => number) {
    this.#facts = facts;
    this.#wallClock = wallClock;
  }

  /**
   * Makes each user's worst moves in a reviewed game due at once. A mistake that is made again in a later game starts
   * afresh. Of the cards from an earlier review of this game, those that still hold keep their schedule.
   */
  setMistakes({ savedId, record }: SavedGame, review: Review): void {
    const { cards, games } = this.#facts;
    const endOf = (id: number | null): number => (id && games.summaryOf(id)?.updatedAt) ?? -1;
    this.#facts.atomically(() => {
      for (const seat of SEATS) {
        const [player, plies] = [record.players[seat], mistakesIn(review, seat)];
        if (player.kind !== 'user') continue;
        const deck = { userId: player.userId, gameId: record.gameId, deck: 'mistakes' } as const;
        for (const card of this.inDeck(deck))
          if (card.savedId === savedId && !plies.includes(Number(card.ply))) this.remove(deck, card.puzzleId);
        for (const ply of plies) {
          const puzzleId = puzzleIdOf(record, ply);
          const known = cards.summaryOf(cardIdOf({ ...deck, puzzleId }));
          if (endOf(known?.savedId ?? null) < endOf(savedId))
            this.#change(deck, puzzleId, { savedId, ply, solvedInARow: 0, dueAt: 0 });
        }
      }
    });
  }

  /** A mistake that turned out to be none keeps its card, without its game, so that no file brings it back. */
  remove(deck: DeckId, puzzleId: string): void {
    this.#change(deck, puzzleId, { savedId: null, ply: null });
  }

  /** The soonest due first. Of new mistakes, the latest game's come first, while it is fresh in mind. */
  inDeck({ userId, gameId, deck }: DeckId): StoredCard[] {
    const endOf = ({ savedId }: StoredCard): number =>
      (savedId && this.#facts.games.summaryOf(savedId)?.updatedAt) ?? 0;
    return this.#facts.cards
      .all()
      .filter((card) => card.userId === userId && card.gameId === gameId && card.deck === deck)
      .filter((card) => deck !== 'mistakes' || endOf(card) > 0)
      .sort((a, b) => a.dueAt - b.dueAt || endOf(b) - endOf(a) || Number(a.ply) - Number(b.ply));
  }

  reschedule(deck: DeckId, puzzleId: string, schedule: Schedule): void {
    this.#change(deck, puzzleId, schedule);
  }

  #change(deck: DeckId, puzzleId: string, change: Partial<StoredCard>): void {
    const id = cardIdOf({ ...deck, puzzleId });
    const blank = { id, ...deck, puzzleId, savedId: null, ply: null, solvedInARow: 0, dueAt: 0, changedAt: 0 };
    const card = this.#facts.cards.summaryOf(id) ?? blank;
    this.#facts.cards.put({ ...card, ...change, changedAt: Math.max(this.#wallClock(), card.changedAt + 1) });
  }
}
