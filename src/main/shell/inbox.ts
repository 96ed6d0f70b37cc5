import type { Message } from '../../base/message.ts';
import { parseGameArguments } from '../../core/arguments.ts';
import type { InboxItem } from '../../shared/calls/shell.ts';
import type { Command } from '../../shared/commands.ts';
import type { Publish } from '../../shared/contract.ts';
import { say } from './words.ts';

/** Holds items until the window takes them, so that none is lost while it loads or reloads. */
export class Inbox {
  readonly #publish: Publish;
  #items: InboxItem[] = [];

  constructor(publish: Publish) {
    this.#publish = publish;
  }

  notify(notice: Message): void {
    this.#post({ kind: 'notice', message: notice });
  }

  command(command: Command): void {
    this.#post({ kind: 'command', command });
  }

  /** Passes on the game that a command line asks for, and what is wrong with it. */
  receiveArguments(args: readonly string[]): void {
    const parsed = parseGameArguments(args);
    for (const problem of parsed.ok ? parsed.value.warnings : [parsed.error]) {
      console.error(say(problem));
      this.notify(problem);
    }
    if (parsed.ok && parsed.value.request) this.#post({ kind: 'launch', request: parsed.value.request });
  }

  take(): InboxItem[] {
    return this.#items.splice(0);
  }

  #post(item: InboxItem): void {
    this.#items.push(item);
    this.#publish('inboxFilled', null);
  }
}
