// The computer's faces, put together from parts. They grow sterner and grander with their strength.
import type { Level } from '../../../games/levels.ts';
import type { Tint } from '../../../features/accounts/avatars.ts';
import { area, box, cheeks, dot, eye, eyes, line, oval, type Paint, pair, smile } from './strokes.ts';

const HEADS = {
  round: (metal) => oval(0, 8, 31, 29, metal),
  square: (metal) => box(-20, 58, 54, 12, metal),
  wide: (metal) => box(-19, 66, 50, 21, metal),
  dome: (metal) => area('M-30 26V8A30 29 0 0 1 30 8V26Q30 33 23 33H-23Q-30 33-30 26Z', metal),
  shield: (metal) => area('M-22-20H22L31-10L28 22L13 36H-13L-28 22L-31-10Z', metal),
} satisfies Record<string, (metal: Paint) => unknown>;

const visor = (...lights: unknown[]): unknown[] => [box(-8, 46, 19, 9.5, 'ink'), lights];

const EYES = {
  baby: () => [eyes(13, 4, 5.4), cheeks(21, 14)],
  goggly: () => [oval(-12, 2, 10, 10, 'white'), oval(13, 3, 7, 7, 'white'), eye(-10, 3), eye(12, 3, 3.4)],
  single: () => [oval(0, 1, 13, 13, 'white'), eye(0, 1, 6.5)],
  happy: () => visor(pair(line('M6 4q5-8 10 0', 'aqua', 3.6))),
  lamps: () => visor(pair(dot(11, 1.5, 4.6, 'gold'))),
  glasses: () => [line('M-4 1h8'), pair(oval(13, 2, 10, 10, 'white')), eyes(12, 2, 3.8)],
  shades: () => pair(area('M0-6H25Q25 10 14 10Q3 10 2-2H0Z', 'ink'), line('M11-1l-2 4', 'white', 2)),
  keen: () => visor(pair(line('M7 4L16-1', 'aqua', 4.6))),
  fiery: () => visor(pair(line('M7 4L16-1', 'ginger', 4.6))),
};

const MOUTHS = {
  smile: () => smile(18, 14),
  laugh: () => area('M-8 18h16a8 9 0 0 1-16 0Z', 'red'),
  teeth: () => [box(17, 26, 9, 4.5, 'white'), line('M-4.5 18v7M4.5 18v7', 'ink', 2)],
  smirk: () => line('M-8 22q10 3 17-4'),
  moustache: () => pair(area('M0 17Q7 12 12 18Q16 21 20 17Q18 28 7 25Q2 24 0 21Z', 'white')),
};

const HATS = {
  sprout: () => [line('M0-18v-11'), pair(area('M0-28Q2-42 16-39Q15-27 0-28Z', 'leaf'))],
  bulb: () => [line('M0-18v-12'), oval(0, -34, 6, 6, 'red')],
  feelers: () => pair(line('M10-17l7-13'), oval(19, -33, 4.5, 4.5, 'gold')),
  propeller: () => [line('M0-24v-11'), pair(oval(10, -36, 10, 3.6, 'gold')), area('M-15-16Q0-40 15-16Z', 'red')],
  bow: () => [pair(area('M0-24L17-35Q22-24 17-15Z', 'red')), oval(0, -24, 4.5, 4.5, 'red')],
  bolt: () => area('M-5-18L-2-28H-9L3-45L2-34H10Z', 'gold'),
  topper: () => [box(-41, 28, 22, 4, 'slate'), box(-26, 28, 6, 0, 'red'), box(-21, 46, 6, 3, 'slate')],
  scholar: () => [
    box(-29, 30, 12, 3, 'slate'),
    area('M0-41L28-31L0-22L-28-31Z', 'slate'),
    line('M22-30v11', 'gold', 3),
  ],
  horns: () => pair(area('M13-18Q24-24 23-38Q38-25 26-11Z', 'cream')),
  wizard: () => [area('M-18-19L4-47L18-19Z', 'purple'), dot(2, -29, 3, 'gold'), box(-21, 52, 6, 3, 'purple')],
  crown: () => area('M-19-17L-23-37L-10-28L0-43L10-28L23-37L19-17Z', 'gold'),
};

export type Robot = readonly [
  tint: Tint,
  metal: Paint,
  head: keyof typeof HEADS,
  eyes: keyof typeof EYES,
  mouth: keyof typeof MOUTHS,
  hat: keyof typeof HATS,
];

export const LEVEL_ROBOTS: Readonly<Record<Level | 'computer', Robot>> = {
  computer: ['sky', 'steel', 'square', 'happy', 'smile', 'bulb'],
  beginner: ['lime', 'white', 'round', 'baby', 'smile', 'sprout'],
  easy: ['mint', 'gold', 'wide', 'goggly', 'laugh', 'bulb'],
  medium: ['sky', 'steel', 'square', 'happy', 'smile', 'feelers'],
  hard: ['orange', 'steel', 'shield', 'keen', 'smirk', 'bolt'],
  master: ['violet', 'white', 'shield', 'fiery', 'moustache', 'crown'],
};

/** Twenty opponents, weakest first. */
export const NUMBERED_ROBOTS: readonly Robot[] = [
  ['yellow', 'leaf', 'round', 'baby', 'laugh', 'sprout'],
  ['pink', 'white', 'dome', 'baby', 'smile', 'bow'],
  ['sky', 'gold', 'round', 'goggly', 'laugh', 'propeller'],
  ['peach', 'aqua', 'wide', 'single', 'smile', 'feelers'],
  ['mint', 'pink', 'square', 'goggly', 'teeth', 'bulb'],
  ['lime', 'ginger', 'dome', 'happy', 'laugh', 'feelers'],
  ['violet', 'leaf', 'square', 'single', 'teeth', 'propeller'],
  ['teal', 'cream', 'wide', 'glasses', 'smile', 'bow'],
  ['orange', 'aqua', 'round', 'lamps', 'smile', 'bulb'],
  ['green', 'tan', 'square', 'glasses', 'moustache', 'topper'],
  ['pink', 'steel', 'wide', 'shades', 'smirk', 'bolt'],
  ['yellow', 'blue', 'dome', 'lamps', 'teeth', 'horns'],
  ['sky', 'white', 'round', 'glasses', 'smirk', 'scholar'],
  ['red', 'gold', 'square', 'shades', 'teeth', 'topper'],
  ['mint', 'purple', 'shield', 'single', 'smirk', 'bolt'],
  ['peach', 'steel', 'dome', 'keen', 'moustache', 'scholar'],
  ['teal', 'red', 'shield', 'lamps', 'teeth', 'horns'],
  ['navy', 'aqua', 'dome', 'keen', 'moustache', 'wizard'],
  ['red', 'slate', 'shield', 'fiery', 'teeth', 'horns'],
  ['navy', 'gold', 'shield', 'fiery', 'smirk', 'crown'],
];

export const drawRobot = ([, metal, head, itsEyes, mouth, hat]: Robot): unknown[] => [
  box(-1, 78, 17, 6, 'slate'),
  HEADS[head](metal),
  HATS[hat](),
  EYES[itsEyes](),
  MOUTHS[mouth](),
];
