import type { Step } from '../../../games/game.ts';
import type { ReversiEffects, ReversiState } from '../../../games/reversi/rules.ts';
import { opponentOf, type Seat } from '../../../games/seats.ts';
import { melody, TUNES } from '../../ui/tunes.ts';
import { cellsApart } from '../layout.ts';
import type { Performer } from '../look.ts';
import type { Script } from '../script.ts';
import { layoutOf } from './layout.ts';

const FLIP_MS = 280;
const MS_PER_CELL = 45;
const MOST_FLIP_NOTES = 7;
const PASS_TUNE = melody([3, 1], 0.09, { length: 0.2, loudness: 0.5 });

const face = (seat: Seat): Keyframe => ({ fill: `var(--reversi-disc-${seat})`, stroke: `var(--reversi-rim-${seat})` });

export function scriptOf({ seat, state, effects: { placed, flipped } }: Step<ReversiState, ReversiEffects>): Script {
  if (placed === null) return { ms: 0, gains: [] };
  const { centres } = layoutOf(state);
  const ms = FLIP_MS + MS_PER_CELL * Math.max(...flipped.map((cell) => cellsApart(centres[cell], centres[placed])));
  const gains = [
    { seat, points: flipped.length + 1, cell: placed, atMs: FLIP_MS },
    { seat: opponentOf(seat), points: -flipped.length, atMs: FLIP_MS },
  ];
  return { ms, gains };
}

/** The disc lands, and the flips run outward from it. */
export function performMove(
  { seat, state, effects: { placed, flipped } }: Step<ReversiState, ReversiEffects>,
  { animate, playTune }: Performer,
  pieceOn: (cell: number) => Element | null,
): void {
  if (placed === null) return playTune(PASS_TUNE);
  const { centres } = layoutOf(state);
  animate(pieceOn(placed), [{ scale: 1.3 }, { scale: 1 }], { duration: 180 });
  for (const cell of flipped) {
    const disc = pieceOn(cell);
    const delay = MS_PER_CELL * cellsApart(centres[cell], centres[placed]);
    const timing = { duration: FLIP_MS, delay, easing: 'ease-in-out' };
    animate(disc, [{ scale: '1 1' }, { scale: '0.04 1.14' }, { scale: '1 1' }], timing);
    const faces = [{ ...face(opponentOf(seat)), easing: 'steps(2, jump-none)' }, face(seat)];
    animate(disc?.querySelector('.face') ?? null, faces, timing);
  }
  const rising = flipped.slice(0, MOST_FLIP_NOTES).map((_, index) => 7 + index);
  playTune(TUNES.move);
  playTune(melody(rising, 0.045, { length: 0.08, wave: 'triangle', loudness: 0.35 }), 110);
}
