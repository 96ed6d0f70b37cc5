import type { Outline } from '../geometry.ts';
import { Features } from './features.ts';
import { boardName } from './patterns.ts';
import fitted from './weights.generated.json' with { type: 'json' };

/** What build/generators/reversi-weights.ts writes for one board. */
export interface Fit {
  /** A signed byte for each stage and parameter, in base 64. */
  readonly weights: string;
  /** For each stage, the slope of the logistic curve from an estimate in discs to winning chances. */
  readonly slopes: readonly number[];
}

export interface Model {
  readonly features: Features;
  readonly weights: Int8Array;
  readonly slopes: readonly number[];
}

const FITS: Readonly<Record<string, Fit | undefined>> = fitted;
const models = new Map<string, Model>();

function decode(outline: Outline): Model {
  const features = new Features(outline);
  // Radius 1 has no games to learn from, and its explicit boards are solved at once.
  const { weights, slopes } = FITS[boardName(outline)] ?? { weights: '', slopes: Array(features.stages).fill(1) };
  const bytes = atob(weights);
  const stored = new Int8Array(features.stages * features.parameters);
  for (let index = 0; index < bytes.length; index++) stored[index] = bytes.charCodeAt(index);
  return { features, weights: features.spread(stored), slopes };
}

/** The fitted evaluation of a board, decoded when it is first needed. */
export function modelOf(outline: Outline): Model {
  const model = models.get(boardName(outline)) ?? decode(outline);
  models.set(boardName(outline), model);
  return model;
}
