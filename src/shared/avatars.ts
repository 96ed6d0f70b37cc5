/** The pictures that a user can pick from. The names are stored. */
export const AVATARS = [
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

export type Avatar = (typeof AVATARS)[number];
