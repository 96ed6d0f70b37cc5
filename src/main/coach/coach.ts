import type { Analysis } from '../../core/coach/analysis.ts';
import { hasAllReasons, type Review } from '../../core/coach/review.ts';
import { reviewGame } from '../../core/coach/reviewer.ts';
import { type SharedGame, sharedGameOf } from '../../core/codes.ts';
import { isPerson, nameOfGame, replayRecord, stateAfter } from '../../core/match/record.ts';
import type { GameState } from '../../games/game.ts';
import { type Replay, visibleState } from '../../games/play.ts';
import { type GameId, games } from '../../games/registry.ts';
import { refusal } from '../../base/result.ts';
import type { Coached, Hint } from '../../shared/calls/coach.ts';
import type { Publish } from '../../shared/contract.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { MatchSession } from '../play/match-session.ts';
import type { DailyGuard } from '../play/daily-guard.ts';
import type { Store } from '../store/store.ts';
import type { AnalysisRunner } from './analysis-runner.ts';
import { PositionGuard } from '../play/position-guard.ts';
import { requireFinished } from '../library/handlers.ts';
import { checkGame } from '../play/check-game.ts';

const HINT_MS = 800;
/** Trying a move and its reply, and valuing what follows, helps as much as valuing the position itself. */
const GUARDED_POSITIONS = 3;

export interface CoachDependencies {
  readonly store: Store;
  readonly accounts: Accounts;
  readonly session: MatchSession;
  readonly analysisRunner: AnalysisRunner;
  readonly guardDailyDeal: DailyGuard;
  readonly publish: Publish;
  readonly now: () => number;
  readonly onError: (error: unknown) => void;
}

const statesOf = ({ start, steps }: Replay): GameState[] => [start, ...steps.map(({ state }) => state)];

/** Hints, analysis and reviews. A game is unranked on disk before the engine is asked anything about it. */
export class Coach {
  readonly #services: CoachDependencies;
  readonly #guard: PositionGuard;

  constructor(services: CoachDependencies) {
    this.#services = services;
    this.#guard = new PositionGuard(services.store, services.session);
  }

  hint(revision: number): Promise<Coached<Hint>> {
    const { session, analysisRunner } = this.#services;
    const match = session.requireMatch();
    const { turn, record } = match;
    if (turn === null || !isPerson(record.players[turn])) throw refusal('hint-out-of-turn');
    if (revision !== match.revision) throw refusal('hint-out-of-date');
    match.takeHelp('hint');
    return analysisRunner.run(async ({ analyse }) => {
      const { values, reason } = await analyse(record.gameId, visibleState(match.game, match.played.state), HINT_MS);
      return { move: values[0].move, reason };
    });
  }

  analyseMatch(): SharedGame {
    this.#services.accounts.requireUserId();
    const match = this.#services.session.requireMatch();
    match.takeHelp('analysis');
    return sharedGameOf(match.record);
  }

  async analyse(given: SharedGame, ms: number, unranks: boolean): Promise<Coached<Analysis>> {
    const { gameId } = given;
    const { game, played } = checkGame(given);
    this.#services.guardDailyDeal(game);
    if (played.state.turn === null) throw refusal('game-over');
    return (
      this.#withhold(gameId, statesOf(played).slice(-GUARDED_POSITIONS), unranks) ??
      this.#services.analysisRunner.run(({ analyse }) => analyse(gameId, visibleState(games[gameId], played.state), ms))
    );
  }

  async reviewSaved(savedId: number, ticket: number): Promise<Coached<Review>> {
    const { store, accounts, onError } = this.#services;
    const saved = requireFinished(store, accounts.requireUserId(), savedId);
    const stored = store.reviews.find(savedId);
    if (stored && hasAllReasons(stored)) return { kind: 'answer', answer: stored };
    const { gameId } = saved.record;
    const played = replayRecord(saved.record);
    const reviewed = await (stored ? this.#addReasons(gameId, played, stored) : this.#review(gameId, played, ticket));
    if (reviewed.kind !== 'answer') return reviewed;
    try {
      if (stored) store.reviews.saveReasons(savedId, reviewed.answer);
      else store.saveReview(saved, reviewed.answer);
    } catch (error) {
      // A review that cannot be kept can still be read.
      onError(error);
    }
    return reviewed;
  }

  async reviewGiven(given: SharedGame, ticket: number, unranks: boolean): Promise<Coached<Review>> {
    const { game, played } = checkGame(given);
    this.#services.guardDailyDeal(game);
    return this.#withhold(given.gameId, statesOf(played), unranks) ?? this.#review(given.gameId, played, ticket);
  }

  #review(gameId: GameId, played: Replay, ticket: number): Promise<Coached<Review>> {
    const { analysisRunner, publish, now } = this.#services;
    return analysisRunner.run(({ analyse }) =>
      reviewGame(games[gameId], played, {
        analyse: (state, ms) => analyse(gameId, state, ms),
        now,
        onProgress: (progress) => publish('reviewProgressed', { ...progress, ticket }),
      }),
    );
  }

  /** Takes no search, and changes no verdict. */
  #addReasons(gameId: GameId, played: Replay, review: Review): Promise<Coached<Review>> {
    const moves = review.map(({ values }, ply) => ({
      state: visibleState(games[gameId], stateAfter(played, ply)),
      value: values[0],
    }));
    return this.#services.analysisRunner.run(async ({ explain }) => {
      const reasons = await explain(gameId, moves);
      return review.map((judged, ply) => ({ reason: reasons[ply], ...judged }));
    });
  }

  /** Null if the engine may look at `states`. */
  #withhold(gameId: GameId, states: readonly GameState[], unranks: boolean): Coached<never> | null {
    const ranked = this.#guard.gamesStandingAt(this.#services.accounts.requireUserId(), gameId, states);
    if (ranked.length > 0 && !unranks) return { kind: 'withheld', rankedGame: nameOfGame(ranked[0].record) };
    for (const saved of ranked) this.#guard.unrank(saved, this.#services.accounts.requireUserId());
    return null;
  }
}
