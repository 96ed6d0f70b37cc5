import type { Outline } from '../geometry.ts';
import { playableCells, spotsOf } from './layout.ts';
import { isUsualBoard, type Pattern, patternsOf } from './patterns.ts';

/** Beside its patterns, a position has four counts: each side's placements, the lead in discs, and the empty cells. */
export const COUNTS = 4;
export const COUNT_VALUES = 32;

const USUAL_STAGES = 7;
const OTHER_STAGES = 3;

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

/**
 * What the evaluation of one board looks at. A feature is a count or an image of a pattern. Each value that it can
 * take has a slot, and slots that mirror each other share a parameter.
 */
export class Features {
  /** The game is cut into so many stages, each with its own weights. */
  readonly stages: number;
  readonly firstSlots: Int32Array;
  readonly parameterOfSlot: Int32Array;
  readonly parameters: number;
  /** A disc on a spot counts in `links[firstLinks[spot]]` and on: pairs of a feature and a power of 3. */
  readonly firstLinks: Int32Array;
  readonly links: Int32Array;
  readonly #playable: number;

  constructor(outline: Outline) {
    this.stages = isUsualBoard(outline) ? USUAL_STAGES : OTHER_STAGES;
    this.#playable = playableCells(outline).length;
    const spots = spotsOf(outline);
    const patterns = patternsOf(outline);
    const linksOfSpot = Array.from({ length: Math.max(...spots) + 2 }, (): number[] => []);
    const firstSlots = Array.from({ length: COUNTS }, (_, count) => count * COUNT_VALUES);
    let slots = COUNTS * COUNT_VALUES;
    let parameters = slots;
    const parameterOfSlot = new Int32Array(patterns.reduce((sum, { images }) => sum + 3 ** images[0].length, slots));
    for (let slot = 0; slot < slots; slot++) parameterOfSlot[slot] = slot;

    for (const pattern of patterns) {
      for (const image of pattern.images) {
        for (const [digit, cell] of image.entries()) linksOfSpot[spots[cell]].push(firstSlots.length, 3 ** digit);
        firstSlots.push(slots);
      }
      const lowest = lowestMirrors(pattern);
      for (let filling = 0; filling < lowest.length; filling++) {
        const isFirst = lowest[filling] === filling;
        parameterOfSlot[slots + filling] = isFirst ? parameters++ : parameterOfSlot[slots + lowest[filling]];
      }
      slots += lowest.length;
    }

    this.firstSlots = Int32Array.from(firstSlots);
    this.parameterOfSlot = parameterOfSlot;
    this.parameters = parameters;
    this.links = Int32Array.from(linksOfSpot.flat());
    this.firstLinks = new Int32Array(linksOfSpot.length);
    for (let spot = 1; spot < linksOfSpot.length; spot++) {
      this.firstLinks[spot] = this.firstLinks[spot - 1] + linksOfSpot[spot - 1].length;
    }
  }

  /** Stages count back from the end of the game. */
  stageAt(empties: number): number {
    return Math.min(this.stages - 1, ((empties * this.stages) / this.#playable) | 0);
  }

  /** From a weight for each stage and parameter, as stored, to one for each stage and slot, as looked up. */
  spread(stored: Int8Array): Int8Array {
    const { parameterOfSlot, parameters, stages } = this;
    const slots = parameterOfSlot.length;
    const weights = new Int8Array(stages * slots);
    for (let stage = 0; stage < stages; stage++) {
      for (let slot = 0; slot < slots; slot++) {
        weights[stage * slots + slot] = stored[stage * parameters + parameterOfSlot[slot]];
      }
    }
    return weights;
  }
}
