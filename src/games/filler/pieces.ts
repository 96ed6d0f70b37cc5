import { type Message, message } from '../../base/message.ts';

export const COLOURS = [1, 2, 3, 4, 5, 6] as const;

/** What programs and the terminal's commands call the colours, in every language. */
export const COLOUR_IDS = ['red', 'yellow', 'green', 'blue', 'lilac', 'plum'] as const;

export const colourName = (colour: number): Message => message(`filler-colour-${COLOUR_IDS[colour - 1]}`);

/** In the order in which they fire. */
export const POWER_UPS = ['plus', 'double', 'bomb', 'shuffle', 'remove', 'skip'] as const;
export type PowerUp = (typeof POWER_UPS)[number];

export const powerUpName = (kind: PowerUp): Message => message(`filler-power-up-${kind}`);

export interface PlacedPowerUp {
  readonly row: number;
  readonly column: number;
  readonly kind: PowerUp;
}
