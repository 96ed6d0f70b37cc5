// When each part of a move is shown: the flood, then each power-up in the order of the rules, then a closing sweep.
import type { FillerEffects } from '../../../games/filler/move.ts';
import type { PowerUp } from '../../../games/filler/pieces.ts';
import type { FillerState } from '../../../games/filler/state.ts';
import type { Step } from '../../../games/game.ts';
import { opponentOf, SEATS } from '../../../games/seats.ts';
import type { Gain, Script } from '../script.ts';

export type FillerStep = Step<FillerState, FillerEffects>;

export const FLOOD_MS = 380;
export const SWEEP_MS = 800;
/** From the start of a power-up's moment until it takes effect. */
export const SWELL_MS = 240;
/** From the start of a bomb's moment until it goes off. */
export const FUSE_MS = 600;
export const FALL_MS = 520;

const MOMENTS_MS: Readonly<Record<PowerUp, number>> = {
  plus: 550,
  double: 650,
  bomb: FUSE_MS + FALL_MS,
  shuffle: 950,
  remove: 800,
  skip: 650,
};

export interface Moment {
  readonly kind: PowerUp;
  readonly cells: readonly number[];
  readonly atMs: number;
}

export interface FillerScript extends Script {
  readonly moments: readonly Moment[];
  readonly sweepAtMs: number;
}

function gainsOf({ kind, cells, atMs }: Moment, { seat, effects: { points, bombed } }: FillerStep): Gain[] {
  if (kind === 'plus') return cells.map((cell) => ({ seat, points: 1, cell, atMs: atMs + 2 * SWELL_MS }));
  if (kind === 'double') return [{ seat, points: points / 2, cell: cells[0], atMs: atMs + 2 * SWELL_MS }];
  if (kind !== 'bomb') return [];
  return [{ seat: opponentOf(seat), points: -bombed.length, cell: bombed[0], atMs: atMs + FUSE_MS + FALL_MS / 2 }];
}

export function scriptOf(step: FillerStep): FillerScript {
  const { captured, fired, swept } = step.effects;
  const startOf = (order: number): number =>
    fired.slice(0, order).reduce((ms, { kind }) => ms + MOMENTS_MS[kind], FLOOD_MS);
  const moments = fired.map((powerUp, order) => ({ ...powerUp, atMs: startOf(order) }));
  const sweepAtMs = startOf(fired.length);
  const ms = sweepAtMs + (swept.flat().length > 0 ? SWEEP_MS : 0);
  // So that the points do not hide a power-up.
  const plain = captured.find((cell) => !fired.some(({ cells }) => cells.includes(cell)));
  const gains = [
    { seat: step.seat, points: captured.length, cell: plain ?? captured[0], atMs: 0.7 * FLOOD_MS },
    ...moments.flatMap((moment) => gainsOf(moment, step)),
    ...SEATS.map((seat) => ({ seat, points: swept[seat].length, cell: swept[seat][0], atMs: ms - SWEEP_MS / 3 })),
  ];
  return { moments, sweepAtMs, ms, gains: gains.filter(({ points }) => points !== 0) };
}
