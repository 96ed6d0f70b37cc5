import { z } from 'zod';
import { annotatedGameSchema } from '../studies/annotated-game.ts';
import { sharedGameSchema } from '../schemas.ts';
import { takes, takesNothing } from '../call.ts';

const length = z.number().min(0).max(1e5);
const areaSchema = z.strictObject({ x: length, y: length, width: length.min(1), height: length.min(1) });

/** A part of the page, in CSS pixels. */
export type Area = z.infer<typeof areaSchema>;

/** Only games cross the bridge: the page can put no other text on the clipboard or in a file. */
export const sharingCalls = {
  /** As its code, as the moves that other programs read, or as the board string of its last position. */
  copyGame: takes({ game: sharedGameSchema, form: z.enum(['code', 'moves', 'board']).default('code') }).gives(),
  /** Refused while the present match runs without help. */
  copyMatch: takes({ withMoves: z.boolean() }).gives(),
  copyPicture: takes({ area: areaSchema }).gives(),
  /** This and the next give the name of the PGN file, or null if the user chooses none. */
  saveGame: takes({ game: annotatedGameSchema }).gives<string | null>(),
  saveMyGames: takesNothing.gives<string | null>(),
};
