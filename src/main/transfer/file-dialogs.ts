import type { Message } from '../../base/message.ts';

export interface FileKind {
  /** As the dialog's filter shows it. */
  readonly name: Message;
  readonly extension: string;
  readonly otherExtensions?: readonly string[];
}

/** How main asks the user for a file. Each gives its path, or null if they cancel. */
export interface FileDialogs {
  chooseToOpen(kind: FileKind): Promise<string | null>;
  chooseToSave(kind: FileKind, suggestedName: Message): Promise<string | null>;
  showFolder(folder: string): Promise<void>;
}
