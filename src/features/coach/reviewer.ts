import type { Game, GameState } from '../../games/game.ts';
import { type Replay, visibleState } from '../../games/play.ts';
import { stateAfter } from '../play/record.ts';
import { type Analysis, areAllExact } from './analysis.ts';
import type { Lesson, Teachable } from './lesson.ts';
import { judge, type JudgedMove, judgedIn } from './review.ts';
import { isFault, isVerdictProven } from './verdict.ts';

/** One position for an engine to analyse. The same look gives the same answer on every run and computer. */
export interface Look {
  readonly state: GameState;
  /** The move that is to be judged, if one is. */
  readonly played?: string;
  readonly nodes: number;
  /** The budget instead, if the engine says that it can solve the position. */
  readonly solvingNodes: number;
}

interface Pass {
  /** Shared equally by the positions that it looks at. A thousand nodes take about a millisecond. */
  readonly nodes: number;
  readonly mostEach: number;
  readonly solvingNodes: number;
  wants(judged: JudgedMove | null): boolean;
}

const SOLVING_NODES = 6_000_000;

const PASSES: readonly Pass[] = [
  // A glance at every move, so that the whole graph shows at once.
  { nodes: 600_000, mostEach: 8000, solvingNodes: 0, wants: () => true },
  {
    nodes: 4_000_000,
    mostEach: 300_000,
    solvingNodes: SOLVING_NODES,
    wants: (judged) => !areAllExact(judged?.values ?? []),
  },
  // A second look before anybody is blamed on an estimate.
  {
    nodes: 2_000_000,
    mostEach: 600_000,
    solvingNodes: 2 * SOLVING_NODES,
    wants: (judged) => judged !== null && isFault(judged.verdict) && !isVerdictProven(judged),
  },
];

export const PASS_COUNT = PASSES.length;

/** The one look that settles a single position as well as a review would. */
export const closeLookAt = (state: GameState): Look => ({ state, nodes: 600_000, solvingNodes: SOLVING_NODES });

/** Plans a review and judges its moves, on what each player could know. Whoever has the engines does the looking. */
export class Reviewer {
  readonly review: (JudgedMove | null)[];
  readonly #game: Game;
  readonly #played: Replay;
  readonly #startPly: number;

  /** The first `startPly` moves were given, and are not judged. */
  constructor(game: Game, played: Replay, startPly: number) {
    this.review = played.steps.map(() => null);
    this.#game = game;
    this.#played = played;
    this.#startPly = startPly;
  }

  /** Each pass's looks, by the ply that they are about. They can be taken in any order, but all before the next pass. */
  *passes(): Generator<Map<number, Look>> {
    const given = this.review.map(() => 0);
    for (const { nodes: total, mostEach, solvingNodes, wants } of PASSES) {
      const wanted = [...this.review.keys()].filter((ply) => ply >= this.#startPly && wants(this.review[ply]));
      const nodes = Math.ceil(Math.min(mostEach, total / wanted.length));
      // A shorter look would only replace a verdict with a worse one.
      const plies = wanted.filter((ply) => nodes > given[ply]);
      for (const ply of plies) given[ply] = nodes;
      const { steps } = this.#played;
      yield new Map(
        plies.map((ply) => [ply, { state: this.#stateAt(ply), played: steps[ply].move, nodes, solvingNodes }]),
      );
    }
  }

  record(ply: number, analysis: Analysis): JudgedMove {
    return (this.review[ply] = judge(this.#game, this.#stateAt(ply), this.#played.steps[ply].move, analysis));
  }

  /** What is left to do after the last pass: each fault, by its ply, is to be made a lesson. */
  faults(): Map<number, Omit<Teachable, 'gameId'>> {
    const faults = judgedIn(this.review).filter(({ verdict }) => isFault(verdict));
    return new Map(
      faults.map((judged) => [judged.ply, { state: this.#stateAt(judged.ply), move: judged.move, valuation: judged }]),
    );
  }

  recordLesson(ply: number, lesson: Lesson): void {
    const judged = this.review[ply];
    this.review[ply] = judged && { ...judged, lesson };
  }

  #stateAt(ply: number): GameState {
    return visibleState(this.#game, stateAfter(this.#played, ply));
  }
}
