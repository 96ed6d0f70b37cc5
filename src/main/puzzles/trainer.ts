import { refusal, unwrap } from '../../base/result.ts';
import type { Handlers } from '../../features/call.ts';
import { valueOf, type Valuation } from '../../features/coach/analysis.ts';
import { closeLookAt } from '../../features/coach/reviewer.ts';
import { judgeMove } from '../../features/coach/verdict.ts';
import { listMoves, positionOf } from '../../features/play/positions.ts';
import type {
  DeckProgress,
  JudgedAnswer,
  Puzzle,
  puzzleCalls,
  PuzzleSolution,
  PuzzleVerdict,
} from '../../features/puzzles/calls.ts';
import {
  DECKS,
  goalOf,
  makesPuzzle,
  scheduleAfter,
  solves,
  type Deck,
  type Schedule,
} from '../../features/puzzles/puzzles.ts';
import type { Game, GameState } from '../../games/game.ts';
import { provenOutcome, UNPROVEN, type MoveValue } from '../../games/move-value.ts';
import { playMove, replay } from '../../games/play.ts';
import { games, type GameId } from '../../games/registry.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Store } from '../store.ts';
import { EXPLAINING_MS, LOOKING_MS, type EngineWorker } from '../workers/engine-worker.ts';
import type { DeckId } from './cards.ts';
import { drawPuzzle, progressIn, type DrawnPuzzle } from './decks.ts';

export interface TrainerDependencies {
  readonly store: Store;
  readonly accounts: Accounts;
  readonly engineWorker: Pick<EngineWorker, 'run'>;
  readonly wallClock: () => number;
}

interface OpenPuzzle extends DrawnPuzzle {
  readonly deck: DeckId;
  /** Set by the first answer, which is the only one that counts. */
  schedule: Schedule | null;
}

function judgeAnswer(game: Game, state: GameState, value: MoveValue, valuation: Valuation): JudgedAnswer {
  const step = unwrap(playMove(game, state, value.move));
  return {
    seat: step.seat,
    move: value.move,
    label: game.notation.label(step),
    value,
    summary: game.notation.summarise(value, state),
    solves: solves(game, state, value.move, valuation),
  };
}

function lineOf(game: Game, { setup, moves }: DrawnPuzzle, { line }: MoveValue): PuzzleSolution['line'] {
  const played = unwrap(replay(game, setup, [...moves, ...line]));
  return listMoves(game, played)
    .map((listed, index) => ({ ...listed, position: positionOf(game, played, index + 1) }))
    .slice(moves.length);
}

/** Sets puzzles and judges the answers. The window learns a puzzle's values only once it is solved or given up. */
export class Trainer {
  readonly #services: TrainerDependencies;
  #open: OpenPuzzle | null = null;

  constructor(services: TrainerDependencies) {
    this.#services = services;
  }

  async progress(gameId: GameId): Promise<Record<Deck, DeckProgress>> {
    const { store, accounts, wallClock } = this.#services;
    const userId = accounts.requireUserId();
    const entries = DECKS.map(async (deck) => [deck, await progressIn(store, { userId, gameId, deck }, wallClock())]);
    return Object.fromEntries(await Promise.all(entries)) as Record<Deck, DeckProgress>;
  }

  async next(gameId: GameId, deckName: Deck): Promise<Puzzle | null> {
    const deck = { userId: this.#services.accounts.requireUserId(), gameId, deck: deckName };
    const drawn = await this.#draw(deck);
    this.#open = drawn && { ...drawn, deck, schedule: null };
    return drawn?.puzzle ?? null;
  }

  async answer(id: string, move: string | null): Promise<PuzzleVerdict> {
    const { accounts, engineWorker } = this.#services;
    const open = this.#open;
    const userId = accounts.requireUserId();
    if (open?.puzzle.id !== id || open.deck.userId !== userId) throw refusal('puzzle-not-open');
    const { valuation, deck } = open;
    const { values } = valuation;
    const { state } = open.puzzle.position;
    const game = games[deck.gameId];
    // A move that the rules refuse is a slip of the hand, and no miss.
    if (move !== null) unwrap(playMove(game, state, move));

    const value = move === null ? values[0] : valueOf(move, values);
    const answer = judgeAnswer(game, state, value, valuation);
    const { solvedInARow, dueAt } = (open.schedule ??= this.#count(open, move !== null && answer.solves));
    if (!answer.solves) return { miss: answer };

    const limits = { ms: EXPLAINING_MS, signal: new AbortController().signal };
    // The reason should be what the move does on the board. Left a proof, an engine would give only that.
    const reason = await engineWorker.run(
      'explain',
      { gameId: deck.gameId, state, value: { ...value, ...UNPROVEN } },
      limits,
    );
    const solved = solvedInARow > 0 ? 'solved' : 'solved-late';
    return {
      solution: {
        result: move === null ? 'shown' : solved,
        reason,
        isProven: provenOutcome(value) !== null,
        answers: values.map((each) => judgeAnswer(game, state, each, valuation)),
        line: lineOf(game, open, value),
        dueAt,
      },
    };
  }

  /** A mistake that an outdated review found is judged again, and its puzzle goes if it was none. */
  async #draw(deck: DeckId): Promise<DrawnPuzzle | null> {
    const { store, engineWorker, wallClock } = this.#services;
    const drawn = await drawPuzzle(store, deck, wallClock());
    if (!drawn?.doubtfulMove) return drawn;
    const { gameId } = deck;
    const { puzzle, doubtfulMove: move } = drawn;
    const { state } = puzzle.position;
    const limits = { ms: LOOKING_MS, signal: new AbortController().signal };
    const valuation = await engineWorker.run('look', { gameId, ...closeLookAt(state) }, limits);
    if (!makesPuzzle(judgeMove(games[gameId], state, move, valuation).verdict)) {
      store.puzzleCards.remove(deck, puzzle.id);
      return this.#draw(deck);
    }
    const goal = goalOf(valuation.values, valueOf(move, valuation.values));
    return { ...drawn, valuation, puzzle: { ...puzzle, goal } };
  }

  #count({ deck, puzzle, solvedInARow }: OpenPuzzle, isSolved: boolean): Schedule {
    const schedule = scheduleAfter(solvedInARow, isSolved, this.#services.wallClock());
    this.#services.store.puzzleCards.reschedule(deck, puzzle.id, schedule);
    return schedule;
  }
}

export const puzzleHandlers = (trainer: Trainer): Handlers<typeof puzzleCalls> => ({
  getPuzzleProgress: ({ gameId }) => trainer.progress(gameId),
  nextPuzzle: ({ gameId, deck }) => trainer.next(gameId, deck),
  answerPuzzle: ({ id, move }) => trainer.answer(id, move),
});
