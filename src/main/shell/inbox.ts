import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Message } from '../../base/message.ts';
import type { Publish } from '../../features/contract.ts';
import { parseGameArguments } from '../../features/shell/arguments.ts';
import type { InboxItem } from '../../features/shell/calls.ts';
import type { Command } from '../../features/shell/commands.ts';
import { COPY_EXTENSION } from '../../features/transfer/calls.ts';
import { say } from './words.ts';

/** Some desktops hand a file in by its address. */
const pathOf = (word: string, directory: string): string =>
  word.startsWith('file:///') ? fileURLToPath(word) : resolve(directory, word);

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Holds items until the window takes them, so that none is lost while it loads or reloads. */
export class Inbox {
  readonly #publish: Publish;
  readonly #exportTaker = Promise.withResolvers<(file: string) => void>();
  #items: InboxItem[] = [];
  #file: string | null = null;

  constructor(publish: Publish) {
    this.#publish = publish;
  }

  notify(notice: Message): void {
    this.#post({ kind: 'notice', message: notice });
  }

  command(command: Command): void {
    this.#post({ kind: 'command', command });
  }

  /** The window hears only that there is a file. Its path stays here. */
  openFile(path: string): void {
    if (path.toLowerCase().endsWith(`.${COPY_EXTENSION}`)) {
      return void this.#exportTaker.promise.then((take) => take(path));
    }
    this.#file = path;
    this.#post({ kind: 'file' });
  }

  /** An export is no game file. It goes to `take`, even if it was opened before the database was. */
  passExportsTo(take: (file: string) => void): void {
    this.#exportTaker.resolve(take);
  }

  takeFile(): string | null {
    const file = this.#file;
    this.#file = null;
    return file;
  }

  /** Passes on the game or the file that a command line asks for, and what is wrong with it. */
  receiveArguments(args: readonly string[], directory = '.'): void {
    const parsed = parseGameArguments(args, (word) => isFile(resolve(directory, word)));
    for (const problem of parsed.ok ? parsed.value.warnings : [parsed.error]) {
      console.error(say(problem));
      this.notify(problem);
    }
    if (parsed.ok && parsed.value.request) this.#post({ kind: 'launch', request: parsed.value.request });
    if (parsed.ok && parsed.value.file) this.openFile(pathOf(parsed.value.file, directory));
  }

  take(): InboxItem[] {
    return this.#items.splice(0);
  }

  #post(item: InboxItem): void {
    this.#items.push(item);
    this.#publish('inboxFilled', null);
  }
}
