import { z } from 'zod';
import type { SharedGame } from '../../core/codes.ts';
import { sharedGameSchema } from '../schemas.ts';
import { takes, takesNothing } from './call.ts';

/** Only games cross the bridge: the page can neither read the clipboard or a file, nor put other text there. */
export const sharingCalls = {
  copyGame: takes({ game: sharedGameSchema }).gives(),
  /** Makes the present match unranked, if it is still running. */
  copyMatch: takes({ withMoves: z.boolean() }).gives(),
  pasteGame: takesNothing.gives<SharedGame>(),
  /** Main reads the text, so that a drop is refused wherever a paste would be. */
  dropGame: takes({ text: z.string() }).gives<SharedGame>(),
  dropFile: takes({ bytes: z.instanceof(Uint8Array) }).gives<SharedGame>(),
  /** Null if the user chooses no file. */
  openGameFile: takesNothing.gives<SharedGame | null>(),
};
