import { type Message, message } from '../../base/message.ts';

export const COLOURS = [1, 2, 3, 4, 5, 6] as const;

/** What programs and the terminal's commands call the colours, in every language. */
export const COLOUR_IDS = ['red', 'yellow', 'green', 'blue', 'lilac', 'plum'] as const;

const PHONE_COLOUR_IDS = ['red', 'yellow', 'green', 'blue', 'purple', 'black'] as const;

/** A board that was read from a picture of the phone game keeps the phone's colours, so that advice can be followed there. */
export interface Origin {
  readonly isFromPhone?: true;
}

export const colourId = (
  colour: number,
  { isFromPhone }: Origin,
): (typeof COLOUR_IDS | typeof PHONE_COLOUR_IDS)[number] => (isFromPhone ? PHONE_COLOUR_IDS : COLOUR_IDS)[colour - 1];

export const colourName = (colour: number, board: Origin): Message =>
  message(`filler-colour-${colourId(colour, board)}`);

/** In the order in which they fire. */
export const POWER_UPS = ['plus', 'double', 'bomb', 'shuffle', 'remove', 'skip'] as const;
export type PowerUp = (typeof POWER_UPS)[number];

export const powerUpName = (kind: PowerUp): Message => message(`filler-power-up-${kind}`);

export interface PlacedPowerUp {
  readonly row: number;
  readonly column: number;
  readonly kind: PowerUp;
}
