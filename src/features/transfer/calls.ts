// Main asks for each file in a dialog of its own, so no call here takes or gives a path. Null means "cancelled".
import { z } from 'zod';
import type { Message } from '../../base/message.ts';
import { LONGEST_TEXT, MOST_USERS, passwordSchema, type User } from '../accounts/calls.ts';
import { takes, takesNothing } from '../call.ts';
import { gameIdSchema, idSchema } from '../schemas.ts';

/** Of an export, a backup or a shared folder's file. */
export const COPY_EXTENSION = 'parlour';

/** What a file would bring. */
export interface ImportPreview {
  readonly fileName: string;
  readonly newNames: readonly string[];
  /** Those of the new users who will have no password here. */
  readonly withoutPassword: readonly string[];
  /** The users here whose names strangers in the file have too. */
  readonly namesakes: readonly User[];
  /** How many are new or have changed. The users are those who are here already. */
  readonly counts: Readonly<Record<'users' | 'games' | 'evenings' | 'studies' | 'cards' | 'times', number>>;
  /** How many things are damaged, or do not replay to their results. */
  readonly leftOut: number;
}

export interface SharedFolderStatus {
  readonly folder: string;
  /** Of the last time that all went well, in milliseconds since 1970. */
  readonly succeededAt: number | null;
  readonly problems: readonly Message[];
  /** Files that wait for somebody to say whether two users of one name are one person. */
  readonly waitingFiles: readonly string[];
}

export interface DataStatus {
  readonly lastBackupAt: number | null;
  /** The name of the file, while its import can be undone. */
  readonly lastImport: string | null;
  readonly sharedFolder: SharedFolderStatus | null;
}

export interface EarlierRecord {
  readonly name: string;
  readonly ms: number;
}

/** What importing one player would do. */
export type OlderUserOutcome = 'new-user' | 'new-record' | 'unchanged' | 'needs-password' | 'deleted-user';

export interface OlderUserRow {
  readonly name: string;
  /** Null for no win yet. */
  readonly ms: number | null;
  readonly outcome: OlderUserOutcome;
  /** The user here who goes by that name, or once did. */
  readonly userId: number | null;
}

export interface OlderUsersPreview {
  readonly rows: readonly OlderUserRow[];
  /** One for each line that is left out. */
  readonly problems: readonly Message[];
  /** One for each line that names a player again. */
  readonly merges: readonly Message[];
}

export const changesSomething = ({ outcome }: OlderUserRow): boolean =>
  outcome === 'new-user' || outcome === 'new-record';

export const importCalls = {
  previewImport: takesNothing.gives<ImportPreview | null>(),
  /** For a file that was opened with Parlour. Null until somebody is there who may import. */
  previewOfferedImport: takesNothing.gives<ImportPreview | null>(),
  /** For one of the shared folder's waiting files. */
  previewSharedFile: takes({ fileName: z.string().max(LONGEST_TEXT) }).gives<ImportPreview>(),
  /** `samePeople` are the namesakes who are the same person as in the file. */
  confirmImport: takes({
    samePeople: z.array(z.strictObject({ userId: idSchema, password: passwordSchema })).max(MOST_USERS),
  }).gives(),
  undoImport: takesNothing.gives(),
};

export const dataCalls = {
  getDataStatus: takesNothing.gives<DataStatus>(),
  showBackups: takesNothing.gives(),
  chooseSharedFolder: takesNothing.gives(),
  stopSharing: takesNothing.gives(),
  /** Each export gives the name of the file that it wrote. */
  exportEverything: takesNothing.gives<string | null>(),
  exportSpreadsheet: takes({ sheet: z.enum(['leaderboards', 'games', 'household']) }).gives<string | null>(),
};

export const olderUserCalls = {
  previewOlderUsers: takesNothing.gives<OlderUsersPreview | null>(),
  /** Lets the import that was previewed change a user who has a password. */
  unlockOlderUser: takes({ userId: idSchema, password: passwordSchema }).gives<OlderUsersPreview>(),
  /** Gives how many players it added or changed. */
  importOlderUsers: takesNothing.gives<number>(),
  /** The fastest first. */
  listEarlierRecords: takes({ gameId: gameIdSchema }).gives<EarlierRecord[]>(),
};
