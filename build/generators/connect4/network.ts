import type { Random } from '../../../src/base/random.ts';

/** A search, and how it went. */
export interface Lesson {
  /** The inputs that are 1. */
  readonly inputs: Int32Array;
  readonly mover: number;
  readonly isMet: boolean;
  readonly nodes: number;
}

export interface Shape {
  readonly inputs: number;
  readonly hidden: number;
  /** The stored weight that stands for 1. */
  readonly unit: number;
}

/** The work is learnt in units of this many doublings, so that both outputs are of like size. */
const WORK_BITS = 4;
// Shares of the learning rate.
const WORK_RATE = 2;
const OUTPUT_RATE = 0.3;

/** The network of src/games/connect4/engine/kernel/network.ts, in floating point, so that it can learn. */
export class Network {
  readonly #shape: Shape;
  readonly #weights: Float32Array;
  readonly #hidden: Float32Array;

  constructor(shape: Shape, random: Random) {
    this.#shape = shape;
    this.#weights = Float32Array.from(
      { length: (shape.inputs + 4) * shape.hidden },
      () => (random.below(301) - 150) / 1000,
    );
    this.#hidden = new Float32Array(shape.hidden);
  }

  /** One step of gradient descent: logistic loss for the result, and squared loss for the work of a missed target. */
  learn({ inputs, mover, isMet, nodes }: Lesson, rate: number): void {
    const weights = this.#weights;
    const hidden = this.#hidden;
    const size = hidden.length;
    const oddsRow = (this.#shape.inputs + 2 * mover) * size;
    const workRow = oddsRow + size;

    let odds = 0;
    let work = 0;
    for (let unit = 0; unit < size; unit++) {
      let sum = 0;
      for (let index = 0; index < inputs.length; index++) sum += weights[inputs[index] * size + unit];
      hidden[unit] = Math.max(sum, 0);
      odds += hidden[unit] * weights[oddsRow + unit];
      work += hidden[unit] * weights[workRow + unit];
    }

    const oddsStep = rate * (1 / (1 + Math.exp(-odds)) - Number(isMet));
    const workStep = isMet ? 0 : rate * WORK_RATE * (work - Math.log2(nodes) / WORK_BITS);
    for (let unit = 0; unit < size; unit++) {
      if (hidden[unit] === 0) continue;
      const step = oddsStep * weights[oddsRow + unit] + workStep * weights[workRow + unit];
      weights[oddsRow + unit] -= OUTPUT_RATE * oddsStep * hidden[unit];
      weights[workRow + unit] -= OUTPUT_RATE * workStep * hidden[unit];
      for (let index = 0; index < inputs.length; index++) weights[inputs[index] * size + unit] -= step;
    }
  }

  /** The weights as they are stored. */
  rounded(): Int8Array {
    return Int8Array.from(this.#weights, (weight) =>
      Math.max(-127, Math.min(Math.round(weight * this.#shape.unit), 127)),
    );
  }
}
