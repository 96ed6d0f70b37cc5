/** One struck note that dies away. Times are in seconds. */
export interface Note {
  readonly hertz: number;
  readonly length: number;
  readonly start?: number;
  /** The pitch that it slides to. */
  readonly endHertz?: number;
  readonly wave?: OscillatorType;
  /** From 0 to 1. */
  readonly loudness?: number;
}

export type Tune = readonly Note[];

const MIDDLE_C_HERTZ = 261.63;
const PENTATONIC = [0, 2, 4, 7, 9];

/** A step of the pentatonic scale from middle C. Any two sound well together, so tunes may overlap. */
export function pitch(step: number): number {
  const octave = Math.floor(step / PENTATONIC.length);
  return MIDDLE_C_HERTZ * 2 ** (octave + PENTATONIC[step - octave * PENTATONIC.length] / 12);
}

/** Steps of the scale, one every `gap` seconds. */
export function melody(steps: readonly number[], gap: number, note: Omit<Note, 'hertz' | 'start'>): Tune {
  return steps.map((step, index) => ({ ...note, hertz: pitch(step), start: index * gap }));
}

/** A piece put down on wood. */
export const knock = (hertz: number): Tune => [
  { hertz, endHertz: hertz / 2, length: 0.11 },
  { hertz: hertz * 4, length: 0.03, wave: 'triangle', loudness: 0.3 },
];

/** The sounds that belong to no one game. */
export const TUNES = {
  win: melody([5, 7, 8, 10], 0.1, { length: 0.55, wave: 'triangle' }),
  best: melody([5, 7, 8, 10, 8, 10, 12, 13], 0.085, { length: 0.6, wave: 'triangle', loudness: 0.8 }),
  badge: melody([10, 12, 15], 0.07, { length: 0.7, loudness: 0.6 }),
  loss: melody([4, 2, -1], 0.17, { length: 0.6 }),
  draw: melody([3, 3], 0.18, { length: 0.45, wave: 'triangle' }),
  refusal: melody([-2, -3], 0.08, { length: 0.1, wave: 'triangle', loudness: 0.7 }),
  tick: [{ hertz: pitch(10), length: 0.06, wave: 'square', loudness: 0.25 }],
  move: knock(380),
} satisfies Record<string, Tune>;
