import { range } from '../../../src/base/arrays.ts';
import { Random } from '../../../src/base/random.ts';
import { cornersOf } from '../../../src/games/reversi/corners.ts';
import { discsOf, INFINITE, install, loadReversiKernel, setRoot } from '../../../src/games/reversi/engine/kernel.ts';
import {
  type Fit,
  inputsOf,
  type Network,
  STAGES,
  stagesOf,
  UNFITTED,
} from '../../../src/games/reversi/engine/network.ts';
import { type ReversiState, rules } from '../../../src/games/reversi/rules.ts';
import { outlineOf, type ReversiSetup } from '../../../src/games/reversi/setup.ts';
import { SEATS } from '../../../src/games/seats.ts';
import { fitLogisticSlope } from '../logistic.ts';
import { Learner } from './learner.ts';
import { playGame, type Style } from './self-play.ts';

/** A round plays so many `moves` with the weights of the last, and then takes so many `steps` for each. */
export interface Round extends Style {
  readonly moves: number;
  readonly steps: number;
  readonly rate: number;
  /** TD(λ): a position's target is this share of the next one's, and for the rest its own search's value. */
  readonly lambda: number;
}

/** It learns from the positions of so many rounds. */
const ROUNDS_KEPT = 6;
const SHARE_WITH_HEAD_START = 0.05;

/** Chances are those of fallible play, as between two such players. */
const CURVE_STYLE: Style = { depth: 2, solvedFrom: 0, slips: 0 };

const briefly = (figure: number): number => Number(figure.toPrecision(3));

/** The self-play and learning of one board. */
export class Training {
  readonly learner: Learner;
  readonly #kernel = loadReversiKernel(() => {});
  readonly #start: ReversiState;
  readonly #headStarts: readonly ReversiState[];
  readonly #stages: readonly number[];
  #network: Network;

  constructor(setup: ReversiSetup, mostMoves: number) {
    const outline = outlineOf(setup);
    const inputs = inputsOf(outline);
    this.#start = rules.start(setup);
    this.#headStarts = cornersOf(outline).flatMap((_, index) =>
      SEATS.map((seat) => rules.start({ ...setup, headStart: { seat, amount: index + 1 } })),
    );
    this.#stages = stagesOf(outline);
    this.learner = new Learner(this.#kernel, inputs, ROUNDS_KEPT * mostMoves, new Random(0));
    this.#network = { ...UNFITTED, inputs, ...this.learner.rounded() };
  }

  /** Gives the error that is left, in discs. */
  run(round: Round, random: Random): number {
    const kernel = this.#kernel;
    this.#installLearned();
    // Shallow searches cut nothing, and so need no spreads.
    if (round.depth > CURVE_STYLE.depth + 1) this.#installLearned(this.#measure(round.moves / 50, random));
    for (let moves = 0; moves < round.moves;) {
      const hasHeadStart = this.#headStarts.length > 0 && random.fraction() < SHARE_WITH_HEAD_START;
      const root = setRoot(kernel, hasHeadStart ? random.pick(this.#headStarts) : this.#start, this.#network);
      const { plies, score } = playGame(kernel, root, round, random);
      let target = -score;
      for (const { position, value, isRandom, isExact } of plies.toReversed()) {
        target = isRandom || isExact ? value : round.lambda * -target + (1 - round.lambda) * value;
        this.learner.show(position, this.#stages[kernel.emptiesOf(position)], target);
      }
      moves += plies.length;
    }
    return this.learner.learn(ROUNDS_KEPT * round.moves, round.moves * round.steps, round.rate, random);
  }

  /** The network as it stands, with its curves from so many `moves` of play. */
  fit(moves: number): Fit {
    this.#installLearned();
    const { weights, heads } = this.#network;
    return { ...this.#measure(moves, new Random(0)), heads, weights: Buffer.from(weights).toString('base64') };
  }

  #installLearned(measured = {}): void {
    this.#network = { ...this.#network, ...this.learner.rounded(), ...measured };
    install(this.#kernel, this.#start, this.#network);
  }

  /** Each stage is pooled with those beside it, as the first have few moves that are not random, and small boards skip some. */
  #measure(moves: number, random: Random): Pick<Fit, 'slopes' | 'spreads'> {
    const kernel = this.#kernel;
    const seen: { stage: number; estimate: number; result: number; change: number }[] = [];
    while (seen.length < moves) {
      const { plies, score } = playGame(kernel, setRoot(kernel, this.#start, this.#network), CURVE_STYLE, random);
      const opening = plies.findLastIndex(({ isRandom }) => isRandom);
      for (const [ply, { position, value }] of plies.entries()) {
        const result = (1 + Math.sign((plies.length - ply) % 2 === 1 ? score : -score)) / 2;
        const change = value - discsOf(kernel.valueAtDepth(position, 0, -INFINITE, INFINITE));
        if (ply > opening)
          seen.push({ stage: this.#stages[kernel.emptiesOf(position)], estimate: value, result, change });
      }
    }
    const earliest = seen.reduce((most, { stage }) => Math.max(most, stage), 0);
    const pools = range(STAGES).map((stage) =>
      seen.filter((each) => Math.abs(each.stage - Math.min(stage, earliest)) <= 1),
    );
    return {
      slopes: pools.map((pool) => briefly(fitLogisticSlope(pool))),
      spreads: pools.map((pool) =>
        briefly(Math.sqrt(pool.reduce((sum, { change }) => sum + change ** 2, 0) / pool.length)),
      ),
    };
  }
}
