export const COLOURS = [1, 2, 3, 4, 5, 6] as const;

const COLOUR_NAMES = ['Red', 'Yellow', 'Green', 'Blue', 'Lilac', 'Plum'];

export const colourName = (colour: number): string => COLOUR_NAMES[colour - 1];

/** In the order in which they fire. */
export const POWER_UPS = ['plus', 'double', 'bomb', 'shuffle', 'remove', 'skip'] as const;
export type PowerUp = (typeof POWER_UPS)[number];

export const POWER_UP_NAMES: Readonly<Record<PowerUp, string>> = {
  plus: '+1',
  double: '×2',
  bomb: 'Bomb',
  shuffle: 'Shuffle',
  remove: 'Remove',
  skip: 'Skip',
};

export interface PlacedPowerUp {
  readonly row: number;
  readonly column: number;
  readonly kind: PowerUp;
}
