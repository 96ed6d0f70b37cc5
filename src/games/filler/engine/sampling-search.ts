import { mix, type Random } from '../../../base/random.ts';
import { AlphaBeta, INFINITE } from '../../search/alpha-beta.ts';
import type { Deadline } from '../../search/deadline.ts';
import type { TranspositionTable } from '../../search/transposition-table.ts';
import type { Board } from './board.ts';
import { FillerBoard, type Evaluation, POINT } from './search-board.ts';

/** How many outcomes are averaged, and how many plies less each is searched to pay for that. */
const AT_ROOT = { samples: 8, plies: 3 };
const DEEPER = { samples: 3, plies: 4 };
/** Taken from a first move that captures nothing, or a player who can gain at any time would keep putting it off. */
const COST_OF_IDLING = POINT / 5;

/**
 * Alpha-beta that averages over sampled outcomes, so that it cannot plan on how one of them falls. That holds for any
 * shuffle, and for a bomb at the root. A later bomb, which re-deals only five cells, gets one sample.
 */
export class SamplingSearch extends AlphaBeta {
  readonly #board: Board;
  readonly #searchBoard: FillerBoard;
  readonly #table: TranspositionTable | null;
  readonly #seed: number;

  constructor(
    board: Board,
    evaluation: Evaluation,
    random: Random,
    deadline: Deadline,
    table: TranspositionTable | null,
  ) {
    const searchBoard = new FillerBoard(board, evaluation);
    super(searchBoard, deadline, table);
    this.#board = board;
    this.#searchBoard = searchBoard;
    this.#table = table;
    this.#seed = board.sample = random.uint32();
  }

  /** The move that was found best in the position that the board has reached, if the table still has it. */
  expectedMove(): number | null {
    if (this.#table === null) return null;
    const entry = this.#table.find(this.#searchBoard.hashLow(), this.#searchBoard.hashHigh());
    return entry < 0 ? null : this.#table.moveAt(entry);
  }

  override valueOf(move: number, depth: number, alpha = -INFINITE, beta = INFINITE): number {
    const board = this.#board;
    if (board.ply > 0) {
      const shuffles = board.wouldFire(move, board.holding.shuffle);
      return shuffles ? this.#average(move, depth, DEEPER) : super.valueOf(move, depth, alpha, beta);
    }
    if (board.wouldRedeal(move)) return this.#average(move, depth, AT_ROOT);
    const cost = board.countCaptures(move, board.position.unclaimed) === 0 ? COST_OF_IDLING : 0;
    return super.valueOf(move, depth, alpha + cost, beta + cost) - cost;
  }

  #average(move: number, depth: number, { samples, plies }: typeof AT_ROOT): number {
    const board = this.#board;
    // The evaluation is blind to colours, so it gives the same for every outcome.
    if (depth - plies <= 1) return super.valueOf(move, 1);
    const outerSample = board.sample;
    let total = 0;
    for (let index = 0; index < samples; index++) {
      board.sample = mix(this.#seed, index);
      total += super.valueOf(move, depth - plies);
    }
    board.sample = outerSample;
    return Math.round(total / samples) | 0;
  }
}
