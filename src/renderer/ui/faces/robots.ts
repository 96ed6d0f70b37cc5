// The computer's faces, put together from parts. They grow sterner and grander with their strength.
import type { Tint } from '../../../features/accounts/avatars.ts';
import type { Character } from '../../../features/ladder/cast.ts';
import { area, box, cheeks, dot, eye, eyes, line, moved, oval, type Paint, pair, smile } from './strokes.ts';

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

/** Eyes and a mouth that take the place of a robot's own. */
const MOODS = {
  won: () => [EYES.happy(), cheeks(22, 17), area('M-12 16h24a12 13 0 0 1-24 0Z', 'red')],
  lost: () => [
    visor(pair(line('M6-1q5 7 11 2', 'aqua', 3.6))),
    line('M-8 25q8-8 16 0'),
    area('M19 9Q11 21 19 22Q27 21 19 9Z', 'aqua'),
  ],
  bombed: () => [
    [dot(-20, 19, 6, 'slate'), dot(-13, 25, 3, 'slate'), dot(22, -9, 5, 'slate')],
    pair(oval(13, 1, 11, 11, 'white'), line('M8-4l10 10M18-4l-10 10', 'ink', 3.2)),
    oval(2, 23, 6, 7, 'ink'),
  ],
};
export type Mood = keyof typeof MOODS;

type Robot = readonly [
  tint: Tint,
  metal: Paint,
  head: keyof typeof HEADS,
  eyes: keyof typeof EYES,
  mouth: keyof typeof MOUTHS,
  hat: keyof typeof HATS,
];

export const ROBOTS: Readonly<Record<Character | 'computer', Robot>> = {
  computer: ['sky', 'steel', 'square', 'happy', 'smile', 'bulb'],
  pip: ['yellow', 'leaf', 'round', 'baby', 'laugh', 'sprout'],
  mimi: ['pink', 'white', 'dome', 'baby', 'smile', 'bow'],
  zuzu: ['sky', 'gold', 'round', 'goggly', 'laugh', 'propeller'],
  bloop: ['peach', 'aqua', 'wide', 'single', 'smile', 'feelers'],
  gizmo: ['mint', 'pink', 'square', 'goggly', 'teeth', 'bulb'],
  tango: ['lime', 'ginger', 'dome', 'happy', 'laugh', 'feelers'],
  rollo: ['violet', 'leaf', 'square', 'single', 'teeth', 'propeller'],
  tilda: ['teal', 'cream', 'wide', 'glasses', 'smile', 'bow'],
  lumo: ['orange', 'aqua', 'round', 'lamps', 'smile', 'bulb'],
  baron: ['green', 'tan', 'square', 'glasses', 'moustache', 'topper'],
  volt: ['pink', 'steel', 'wide', 'shades', 'smirk', 'bolt'],
  ragna: ['yellow', 'blue', 'dome', 'lamps', 'teeth', 'horns'],
  quill: ['sky', 'white', 'round', 'glasses', 'smirk', 'scholar'],
  domino: ['red', 'gold', 'square', 'shades', 'teeth', 'topper'],
  iris: ['mint', 'purple', 'shield', 'single', 'smirk', 'bolt'],
  vector: ['peach', 'steel', 'dome', 'keen', 'moustache', 'scholar'],
  taurus: ['teal', 'red', 'shield', 'lamps', 'teeth', 'horns'],
  merlin: ['navy', 'aqua', 'dome', 'keen', 'moustache', 'wizard'],
  onyx: ['red', 'slate', 'shield', 'fiery', 'teeth', 'horns'],
  aurora: ['navy', 'gold', 'shield', 'fiery', 'smirk', 'crown'],
};

export const drawRobot = ([, metal, head, itsEyes, mouth, hat]: Robot, mood?: Mood): unknown[] => [
  box(-1, 78, 17, 6, 'slate'),
  HEADS[head](metal),
  mood === 'bombed' ? moved('rotate(-24)', HATS[hat]()) : HATS[hat](),
  mood ? MOODS[mood]() : [EYES[itsEyes](), MOUTHS[mouth]()],
];
