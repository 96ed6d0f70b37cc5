// What the network of each board looks at, and its weights. kernel/evaluation.ts runs it.
import { range } from '../../../base/arrays.ts';
import { bytesOfBase64 } from '../../../base/base64.ts';
import { geometryOf, type Outline } from '../geometry.ts';
import { playableCells } from './layout.ts';
import { boardName, type Pattern, patternsOf } from './patterns.ts';
import fitted from './weights.generated.json' with { type: 'json' };

/** The hidden units. A parameter is a weight for each. */
export const UNITS = 16;
/** The game is cut into so many stages, each with its own weights from the hidden units to the estimate. */
export const STAGES = 16;

/** A pattern, or a count such as the mover's number of placements. */
export interface Feature {
  /** The slot of its value 0. Other values, which may be negative, count from there. */
  readonly origin: number;
  /** What a disc of the mover's adds to its value, by the disc's cell. The other side's subtracts as much. */
  readonly powers: ReadonlyMap<number, number>;
}

/** Each value of a feature has a slot. A pattern's images share their slots, and mirrored slots share a parameter. */
export interface Inputs {
  readonly features: readonly Feature[];
  readonly parameterOfSlot: Int32Array;
  readonly parameters: number;
}

/** What build/generators/reversi-weights.ts writes for one board. */
export interface Fit {
  /** For each parameter and unit, a signed byte in 128ths. In base 64. */
  readonly weights: string;
  /** For each stage, the weights of the units and then of their positive parts, in 2048ths of 16 discs. */
  readonly heads: readonly (readonly number[])[];
  /** For each stage, the slope of the logistic curve from an estimate in discs to winning chances. */
  readonly slopes: readonly number[];
  /** For each stage, by how many discs a search two plies deep typically differs from the network alone. */
  readonly spreads: readonly number[];
}

export interface Network extends Omit<Fit, 'weights'> {
  readonly inputs: Inputs;
  readonly weights: Int8Array;
}

/** For each way to fill a pattern, as a number in base 3, the lowest such number among its mirror images. */
function lowestMirrors({ images, mirrors }: Pattern): Int32Array {
  const lowest = new Int32Array(3 ** images[0].length).fill(3 ** images[0].length);
  const mirrored = new Int32Array(lowest.length);
  for (const mirror of mirrors) {
    for (const [digit, target] of mirror.entries()) {
      const from = (3 ** digit) | 0;
      const to = (3 ** target) | 0;
      for (let filling = from; filling < 3 * from; filling++) mirrored[filling] = mirrored[filling - from] + to;
    }
    for (let filling = 0; filling < lowest.length; filling++) {
      lowest[filling] = Math.min(lowest[filling], mirrored[filling]);
    }
  }
  return lowest;
}

/** The features are each side's placements, the empty cells, the lead in discs, and then the patterns. */
export function inputsOf(outline: Outline): Inputs {
  const cells = geometryOf(outline).places.length;
  const patterns = patternsOf(outline);
  const features: Feature[] = range(3).map((count) => ({ origin: count * cells, powers: new Map() }));
  features.push({ origin: 4 * cells, powers: new Map(range(cells).map((cell) => [cell, 1])) });
  let slots = 5 * cells + 1;
  let parameters = slots;
  const parameterOfSlot = new Int32Array(patterns.reduce((sum, { images }) => sum + 3 ** images[0].length, slots));
  parameterOfSlot.set(range(slots));

  for (const pattern of patterns) {
    const lowest = lowestMirrors(pattern);
    const origin = slots + (lowest.length - 1) / 2;
    for (const image of pattern.images) {
      features.push({ origin, powers: new Map(image.map((cell, digit) => [cell, 3 ** digit])) });
    }
    for (let filling = 0; filling < lowest.length; filling++) {
      const isFirst = lowest[filling] === filling;
      parameterOfSlot[slots + filling] = isFirst ? parameters++ : parameterOfSlot[slots + lowest[filling]];
    }
    slots += lowest.length;
  }
  return { features, parameterOfSlot, parameters };
}

/** The stage for each number of empty cells. Stages count back from the end of the game. */
export function stagesOf(outline: Outline): number[] {
  const playable = playableCells(outline).length;
  return range(geometryOf(outline).places.length + 1).map((empties) =>
    Math.min(STAGES - 1, Math.floor((empties * STAGES) / playable)),
  );
}

const FITS: Readonly<Record<string, Fit | undefined>> = fitted;
const networks = new Map<string, Network>();

/** Radius 1 has no games to learn from, and its explicit boards are solved at once. */
export const UNFITTED: Fit = {
  weights: '',
  heads: range(STAGES).map(() => range(2 * UNITS).fill(0)),
  slopes: range(STAGES).fill(1),
  spreads: range(STAGES).fill(10),
};

function decode(outline: Outline): Network {
  const inputs = inputsOf(outline);
  const fit = FITS[boardName(outline)] ?? UNFITTED;
  const weights = new Int8Array(inputs.parameters * UNITS);
  weights.set(bytesOfBase64(fit.weights));
  return { ...fit, inputs, weights };
}

/** The fitted network of a board, decoded when it is first needed. */
export function networkOf(outline: Outline): Network {
  const network = networks.get(boardName(outline)) ?? decode(outline);
  networks.set(boardName(outline), network);
  return network;
}
