import type { Random } from '../../../src/base/random.ts';
import { DISC } from '../../../src/games/reversi/engine/evaluation.ts';
import type { Features } from '../../../src/games/reversi/engine/features.ts';

/** Positions to learn from: for each, its parameters, its stage, and the score that it should be given. */
export interface Samples {
  readonly parameters: Int32Array;
  readonly stages: number[];
  readonly targets: number[];
}

/** A parameter's steps shrink as it is met more often, starting from this share of the error for all together. */
const FIRST_RATE = 1.6;
const PATIENCE = 6;
/** How much of that experience outlasts a round. Forgetting lets the weights follow the improving play. */
const MEMORY = 0.6;

/**
 * Least squares by stochastic gradient descent. A weight is a part of its own stage plus a part that all stages share,
 * so that what is rare in one stage borrows from the others.
 */
export class Learner {
  readonly #features: Features;
  /** Pairs of a part and how often it was met: the shared parts first, then each stage's. */
  readonly #parts: Float32Array;

  constructor(features: Features) {
    this.#features = features;
    this.#parts = new Float32Array(2 * (features.stages + 1) * features.parameters);
  }

  /** One pass in random order. Gives the root mean square error in discs, each sample's taken before its step. */
  learn({ parameters, stages, targets }: Samples, random: Random): number {
    const parts = this.#parts;
    const width = this.#features.firstSlots.length;
    const step = (part: number, error: number): void => {
      parts[part] += (error * FIRST_RATE) / (2 * width * Math.sqrt(1 + parts[part + 1]++ / PATIENCE));
    };
    let squares = 0;
    for (const sample of random.shuffled([...targets.keys()])) {
      const own = 2 * (stages[sample] + 1) * this.#features.parameters;
      const [first, end] = [sample * width, (sample + 1) * width];
      let error = targets[sample];
      for (let index = first; index < end; index++) {
        error -= parts[2 * parameters[index]] + parts[own + 2 * parameters[index]];
      }
      for (let index = first; index < end; index++) {
        step(2 * parameters[index], error);
        step(own + 2 * parameters[index], error);
      }
      squares += error * error;
    }
    for (let count = 1; count < parts.length; count += 2) parts[count] *= MEMORY;
    return Math.sqrt(squares / targets.length);
  }

  /** The weights as the engine stores them. */
  rounded(): Int8Array {
    const { stages, parameters } = this.#features;
    return Int8Array.from({ length: stages * parameters }, (_, index) => {
      const weight = this.#parts[2 * (index % parameters)] + this.#parts[2 * (parameters + index)];
      return Math.max(-127, Math.min(Math.round(weight * DISC), 127));
    });
  }
}
