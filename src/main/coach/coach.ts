import { refusal } from '../../base/result.ts';
import type { Analysis } from '../../features/coach/analysis.ts';
import type { Coached, Hint } from '../../features/coach/calls.ts';
import { type Focus, focusOf } from '../../features/coach/focus.ts';
import type { Review } from '../../features/coach/review.ts';
import { Reviewer } from '../../features/coach/reviewer.ts';
import type { Publish } from '../../features/contract.ts';
import { isPerson, replayRecord } from '../../features/play/record.ts';
import { sharedGameOf, type SharedGame } from '../../features/sharing/codes.ts';
import { visibleState, type Replay } from '../../games/play.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { requireFinished } from '../history/handlers.ts';
import { checkGame } from '../play/check-game.ts';
import type { MatchSession } from '../play/match-session.ts';
import type { PositionGate } from '../play/position-gate.ts';
import type { Store } from '../store.ts';
import { analyseInParts } from './analyse-in-parts.ts';
import type { AnalysisRunner } from './analysis-runner.ts';
import { ownGames } from './own-games.ts';
import { runReview } from './run-review.ts';

const HINT_MS = 800;

export interface CoachDependencies {
  readonly store: Store;
  readonly accounts: Accounts;
  readonly session: MatchSession;
  readonly analysisRunner: AnalysisRunner;
  readonly gate: PositionGate;
  readonly publish: Publish;
  readonly onError: (error: unknown) => void;
}

/** Hints, analysis and reviews. */
export class Coach {
  readonly #services: CoachDependencies;

  constructor(services: CoachDependencies) {
    this.#services = services;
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

  analyseMatch(): SharedGame & { startPly: number } {
    this.#services.accounts.requireUserId();
    const match = this.#services.session.requireMatch();
    match.takeHelp('analysis');
    return { ...sharedGameOf(match.record), startPly: match.record.startPly };
  }

  async analyse(given: SharedGame, ms: number, ticket: number): Promise<Coached<Analysis>> {
    const { gameId } = given;
    const { played } = checkGame(given);
    this.#services.gate(gameId, played);
    if (played.state.turn === null) throw refusal('game-over');
    const state = visibleState(games[gameId], played.state);
    const { analysisRunner, publish } = this.#services;
    return analysisRunner.run(({ analyse }) =>
      analyseInParts(
        games[gameId].rules.legalMoves(state),
        analysisRunner.threads,
        (moves, report) => analyse(gameId, state, ms, report, moves),
        (progress) => publish('analysisDeepened', { ...progress, ticket }),
      ),
    );
  }

  async reviewSaved(savedId: number, ticket: number): Promise<Coached<Review>> {
    const { store, accounts, onError } = this.#services;
    const saved = requireFinished(store, accounts.requireUserId(), savedId);
    const { record } = saved;
    const reviewed = await this.#review(sharedGameOf(record), replayRecord(record), record.startPly, ticket);
    if (reviewed.kind !== 'answer') return reviewed;
    try {
      store.puzzleCards.setMistakes(saved, reviewed.answer);
    } catch (error) {
      // A review whose puzzles cannot be kept can still be read.
      onError(error);
    }
    return reviewed;
  }

  async reviewGiven(given: SharedGame, startPly: number, ticket: number): Promise<Coached<Review>> {
    const { game, played } = checkGame(given);
    this.#services.gate(game.gameId, played, true);
    return this.#review(game, played, startPly, ticket);
  }

  focus(gameId: GameId): Focus {
    const { store, accounts } = this.#services;
    const reviewed = ownGames(store, accounts.requireUserId(), gameId).flatMap(({ game, seat }) => {
      const review = store.reviews.find(game);
      return review ? [{ review, seat }] : [];
    });
    return focusOf(reviewed.reverse());
  }

  async reviewNext(): Promise<boolean> {
    const { store, accounts, session } = this.#services;
    if (typeof session.match?.turn === 'number') return false;
    const next = GAME_IDS.flatMap((gameId) => ownGames(store, accounts.requireUserId(), gameId))
      .sort((a, b) => b.at - a.at)
      .find(({ game }) => !store.reviews.find(game));
    if (!next) return false;
    const { savedId, game } = next;
    const { startPly, ...given } = game;
    await (savedId === null ? this.#review(given, checkGame(given).played, startPly, 0) : this.reviewSaved(savedId, 0));
    // A cache that keeps nothing must not have one game reviewed for ever.
    return store.reviews.find(game) !== null;
  }

  async #review(game: SharedGame, played: Replay, startPly: number, ticket: number): Promise<Coached<Review>> {
    const { store, analysisRunner, publish } = this.#services;
    const [{ gameId }, known] = [game, store.reviews.find({ ...game, startPly })];
    if (known) return { kind: 'answer', answer: known };
    const reviewed = await analysisRunner.run(({ look, teach }) =>
      runReview(
        new Reviewer(games[gameId], played, startPly),
        (wanted) => look(gameId, wanted),
        (fault) => teach({ ...fault, gameId }),
        (progress) => publish('reviewProgressed', { ...progress, ticket }),
      ),
    );
    if (reviewed.kind === 'answer') store.reviews.put({ ...game, startPly }, reviewed.answer);
    return reviewed;
  }
}
