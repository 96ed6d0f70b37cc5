import { range } from '../../../src/base/arrays.ts';
import type { Random } from '../../../src/base/random.ts';
import type { Position, ReversiKernel } from '../../../src/games/reversi/engine/kernel.ts';
import { type Inputs, type Network, STAGES, UNITS } from '../../../src/games/reversi/engine/network.ts';

/** The network's output is in units of so many discs. */
const OUTPUT_DISCS = 16;
/** As the engine stores them, a weight and a head's weight are whole numbers of these parts of 1. */
const WEIGHT_PARTS = 128;
const HEAD_PARTS = 2048;

/** What a parameter's experience starts from, and how much of the rest outlasts a round. Forgetting lets it follow the improving play. */
const FIRST_EXPERIENCE = 10;
const MEMORY = 0.95;

/** Fits a network to the latest positions that it has been shown. The numbers lie in the kernel, which takes each step. */
export class Learner {
  /** All that has been learned: the weights, the heads and the experience. */
  readonly numbers: Float32Array;
  readonly #weights: Float32Array;
  readonly #heads: Float32Array;
  readonly #experience: Float32Array;
  /** For each sample: its stage, its target as a float, and a parameter for each feature. */
  readonly #samples: Int32Array;
  readonly #targets: Float32Array;
  readonly #picked: Int32Array;
  readonly #kernel: ReversiKernel;
  readonly #inputs: Inputs;
  readonly #width: number;
  readonly #firstWeight: number;
  #shown = 0;

  constructor(kernel: ReversiKernel, inputs: Inputs, capacity: number, random: Random) {
    const sizes = [inputs.parameters * UNITS, STAGES * 2 * UNITS, inputs.parameters];
    const total = sizes[0] + sizes[1] + sizes[2];
    this.#kernel = kernel;
    this.#inputs = inputs;
    this.#width = 2 + inputs.features.length;
    this.#firstWeight = kernel.WEIGHTS.value;
    const [numbers, samples] = [total, capacity * this.#width].map((words) => kernel.allocate(4 * words));
    const { buffer } = kernel.memory;
    this.numbers = new Float32Array(buffer, numbers, total);
    this.#weights = this.numbers.subarray(0, sizes[0]);
    this.#heads = this.numbers.subarray(sizes[0], -sizes[2]);
    this.#experience = this.numbers.subarray(-sizes[2]).fill(FIRST_EXPERIENCE);
    this.#samples = new Int32Array(buffer, samples, capacity * this.#width);
    this.#targets = new Float32Array(buffer, samples, capacity * this.#width);
    this.#picked = new Int32Array(buffer, kernel.PICKED.value, inputs.features.length);

    // The units must differ from the start, or they would all learn the same.
    const head = [
      ...range(UNITS).map(() => 0.4 * random.fraction() - 0.2),
      ...range(UNITS).map((unit) => (unit % 2) - 0.5),
    ];
    for (const stage of range(STAGES)) this.#heads.set(head, stage * head.length);
  }

  /** Keeps a position with its score in discs, in place of the oldest. */
  show(position: Position, stage: number, score: number): void {
    const { parameterOfSlot } = this.#inputs;
    const [samples, picked] = [this.#samples, this.#picked];
    const sample = (this.#shown++ * this.#width) % samples.length;
    this.#kernel.pickWeightsOf(position);
    samples[sample] = stage;
    this.#targets[sample + 1] = score / OUTPUT_DISCS;
    for (let lane = 0; lane < picked.length; lane++) {
      samples[sample + 2 + lane] = parameterOfSlot[((picked[lane] - this.#firstWeight) / UNITS) | 0];
    }
  }

  /** Takes so many steps, each on one of the `latest` samples. Gives the root mean square error in discs. */
  learn(latest: number, steps: number, rate: number, random: Random): number {
    const [samples, width] = [this.#samples, this.#width];
    const [first, weights, heads, experience] = [samples, this.#weights, this.#heads, this.#experience].map(
      ({ byteOffset }) => byteOffset,
    );
    const kept = Math.min(this.#shown, latest);
    let squares = 0;
    for (let step = 0; step < steps; step++) {
      const sample = ((this.#shown - 1 - random.below(kept)) * width) % samples.length;
      const [from, to] = [first + 4 * (sample + 2), first + 4 * (sample + width)];
      const head = heads + 4 * 2 * UNITS * samples[sample];
      squares += this.#kernel.learn(from, to, this.#targets[sample + 1], weights, experience, head, rate) ** 2;
    }
    this.#endRound();
    return OUTPUT_DISCS * Math.sqrt(squares / steps);
  }

  /** The weights as the engine stores them. */
  rounded(): Pick<Network, 'weights' | 'heads'> {
    const exact = this.#weights;
    const weights = new Int8Array(exact.length);
    for (let index = 0; index < exact.length; index++) weights[index] = Math.round(WEIGHT_PARTS * exact[index]);
    const heads = range(STAGES).map((stage) =>
      Array.from(this.#heads.subarray(2 * UNITS * stage, 2 * UNITS * (stage + 1)), (weight) =>
        Math.round(HEAD_PARTS * weight),
      ),
    );
    return { weights, heads };
  }

  #endRound(): void {
    const [weights, experience] = [this.#weights, this.#experience];
    const largest = (WEIGHT_PARTS - 1) / WEIGHT_PARTS;
    for (let index = 0; index < weights.length; index++) {
      if (Math.abs(weights[index]) > largest) weights[index] = largest * Math.sign(weights[index]);
    }
    for (let index = 0; index < experience.length; index++) {
      experience[index] = MEMORY * experience[index] + (1 - MEMORY) * FIRST_EXPERIENCE;
    }
  }
}
