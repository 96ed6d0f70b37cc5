import { mix } from '../../base/random.ts';
import { nameKey } from './names.ts';

/** The pictures that a user can pick from. The names are stored, as are those of the tints. */
export const PICTURES = [
  'cat',
  'dog',
  'rabbit',
  'bird',
  'fish',
  'turtle',
  'squirrel',
  'snail',
  'rocket',
  'crown',
  'flower',
  'ghost',
] as const;

/** The colours behind a picture. Each is the usual one of the picture in the same place. */
export const TINTS = [
  'teal',
  'yellow',
  'pink',
  'orange',
  'sky',
  'peach',
  'lime',
  'mint',
  'navy',
  'red',
  'green',
  'violet',
] as const;

export type Picture = (typeof PICTURES)[number];
export type Tint = (typeof TINTS)[number];

/** A user's picture and colour in one value: "cat-pink". */
export type Avatar = `${Picture}-${Tint}`;

export const avatarOf = (picture: Picture, tint: Tint): Avatar => `${picture}-${tint}`;

export const usualAvatarOf = (picture: Picture): Avatar => avatarOf(picture, TINTS[PICTURES.indexOf(picture)]);

export function partsOf(avatar: Avatar): { picture: Picture; tint: Tint } {
  const [picture, tint] = avatar.split('-') as [Picture, Tint];
  return { picture, tint };
}

/** Every avatar. Handed out in this order, each dozen users differ in both picture and colour. */
export const AVATARS: readonly Avatar[] = TINTS.flatMap((_, shift) =>
  PICTURES.map((picture, index) => avatarOf(picture, TINTS[(index + shift) % TINTS.length])),
);

/** One with which Mum, Dad, Granny, Grandpa and their like all get different pictures. */
const GUEST_SEED = 183;

/** A guest who comes again under the same name has the same face. */
export function avatarOfGuest(name: string): Avatar {
  const hash = Array.from(nameKey(name)).reduce((sum, letter) => mix(sum, letter.charCodeAt(0)), GUEST_SEED);
  return AVATARS[hash % AVATARS.length];
}
