import type { Game, GameState } from '../../games/game.ts';
import { isExact, type MoveValue, withBounds } from '../../games/move-value.ts';
import { type Replay, visibleState } from '../../games/play.ts';
import { stateAfter } from '../play/record.ts';
import { type Analysis, areAllExact } from './analysis.ts';
import type { Lesson, Teachable } from './lesson.ts';
import { judge, type JudgedMove, judgedIn, playedValue } from './review.ts';
import { isFault, isVerdictProven } from './verdict.ts';

/** One position for an engine to analyse. The same look gives the same answer on every run and computer. */
export interface Look {
  readonly state: GameState;
  /** The move that was played, if the next position's proof has given its exact score. */
  readonly solved?: MoveValue;
  readonly nodes: number;
  /** The budget instead, if the engine says that it can solve the position. */
  readonly solvingNodes: number;
}

interface Pass {
  /** Shared equally by the positions that it looks at. A thousand nodes take about a millisecond. */
  readonly nodes: number;
  readonly mostEach: number;
  readonly solvingNodes: number;
  /** Whether it then carries the proofs of the ending back, a move at a time, for as far as the engine can. */
  readonly worksBack?: boolean;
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
    worksBack: true,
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

const isBestExact = (values: readonly MoveValue[]): boolean => values.every(({ upper }) => upper <= values[0].lower);

/** The one look that settles a single position as well as a review would. */
export const closeLookAt = (state: GameState): Look => ({ state, nodes: 600_000, solvingNodes: SOLVING_NODES });

/** Plans a review and judges its moves, on what each player could know. Whoever has the engines does the looking. */
export class Reviewer {
  readonly review: (JudgedMove | null)[];
  passesDone = 0;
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

  /** Each pass's looks, by the ply that they are about. They can be taken in any order, but all before the next are asked for. */
  *passes(): Generator<Map<number, Look>> {
    const given = this.review.map(() => 0);
    for (const { nodes: total, mostEach, solvingNodes, wants, worksBack } of PASSES) {
      const wanted = [...this.review.keys()].filter((ply) => ply >= this.#startPly && wants(this.review[ply]));
      const nodes = Math.ceil(Math.min(mostEach, total / wanted.length));
      // A shorter look would only replace a verdict with a worse one.
      const plies = wanted.filter((ply) => nodes > given[ply]);
      for (const ply of plies) given[ply] = nodes;
      yield new Map(plies.map((ply) => [ply, { state: this.#stateAt(ply), nodes, solvingNodes }]));
      for (const ply of worksBack ? plies.toReversed() : []) {
        const solved = this.#newlySolvedAt(ply);
        if (solved) yield new Map([[ply, { state: this.#stateAt(ply), solved, nodes, solvingNodes }]]);
      }
      this.passesDone++;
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

  /** A move earns the best score of the position that it leads to. Null if that is unknown, or adds nothing. */
  #newlySolvedAt(ply: number): MoveValue | null {
    const [judged, next] = [this.review[ply], this.review.at(ply + 1)];
    if (!judged || !next || !isBestExact(next.values)) return null;
    if (isBestExact(judged.values) && isExact(playedValue(judged))) return null;
    const [reply] = next.values;
    const score = next.seat === judged.seat ? reply.lower : 0 - reply.lower;
    return withBounds({ ...playedValue(judged), line: [judged.move, ...reply.line] }, { lower: score, upper: score });
  }

  #stateAt(ply: number): GameState {
    return visibleState(this.#game, stateAfter(this.#played, ply));
  }
}
