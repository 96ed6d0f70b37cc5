// Main asks for each file in a dialog of its own, so no call here takes or gives a path. Null means "cancelled".
import { z } from 'zod';
import type { Message } from '../../base/message.ts';
import { gameIdSchema, idSchema } from '../schemas.ts';
import { passwordSchema } from '../accounts/calls.ts';
import { takes, takesNothing } from '../call.ts';

/** What a database holds, in brief. */
export interface Contents {
  readonly names: readonly string[];
  readonly games: number;
  /** In milliseconds since 1970. */
  readonly lastPlayedAt: number | null;
}

/** What a restore does to one user. A name is null where they are absent, or deleted. */
export interface UserFate {
  readonly nameHere: string | null;
  readonly nameInFile: string | null;
  readonly isDeletedInFile: boolean;
  /** Their password afterwards: the last that they had on this computer, the file's, or none. */
  readonly password: 'as-here' | 'as-in-file' | 'none';
}

export interface RestorePreview {
  readonly fileName: string;
  /** It is a backup that holds more than the database, and is offered at each start until it is declined. */
  readonly isAhead: boolean;
  readonly inFile: Contents;
  readonly present: Contents;
  readonly users: readonly UserFate[];
  /** How many finished games here the file lacks, or has only unfinished. */
  readonly lostGames: number;
  /** What is unsound in the file, and will be left out or cleared. */
  readonly damaged: readonly Message[];
}

export interface EarlierRecord {
  readonly name: string;
  readonly ms: number;
}

/** What importing one player would do. */
export type ImportOutcome = 'new-user' | 'new-record' | 'unchanged' | 'needs-password' | 'deleted-user';

export interface ImportRow {
  readonly name: string;
  /** Null for no win yet. */
  readonly ms: number | null;
  readonly outcome: ImportOutcome;
  /** The user here who goes by that name, or once did. */
  readonly userId: number | null;
}

export interface ImportPreview {
  readonly rows: readonly ImportRow[];
  /** One for each line that is left out. */
  readonly problems: readonly Message[];
  /** One for each line that names a player again. */
  readonly merges: readonly Message[];
}

export const changesSomething = ({ outcome }: ImportRow): boolean => outcome === 'new-user' || outcome === 'new-record';

export const restoreCalls = {
  previewRestore: takesNothing.gives<RestorePreview | null>(),
  /** For a file that was opened with Parlour, or a backup that is ahead. Null until somebody is there who may restore. */
  previewOfferedRestore: takesNothing.gives<RestorePreview | null>(),
  declineBackupAhead: takesNothing.gives(),
  confirmRestore: takesNothing.gives(),
};

export const dataCalls = {
  /** In milliseconds since 1970; null if there is none yet. */
  getLastBackupTime: takesNothing.gives<number | null>(),
  showBackups: takesNothing.gives(),
  /** Each export gives the name of the file that it wrote. */
  exportEverything: takesNothing.gives<string | null>(),
  exportSpreadsheet: takes({ sheet: z.enum(['leaderboards', 'games', 'household']) }).gives<string | null>(),
  previewImport: takesNothing.gives<ImportPreview | null>(),
  /** Lets the import that was previewed change a user who has a password. */
  unlockImport: takes({ userId: idSchema, password: passwordSchema }).gives<ImportPreview>(),
  /** Gives how many players it added or changed. */
  confirmImport: takesNothing.gives<number>(),
  /** The fastest first. */
  listEarlierRecords: takes({ gameId: gameIdSchema }).gives<EarlierRecord[]>(),
};
