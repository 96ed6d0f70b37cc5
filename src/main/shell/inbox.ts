import { parseGameArguments } from '../../core/arguments.ts';
import type { Message } from '../../shared/calls/shell.ts';
import type { Command } from '../../shared/commands.ts';
import type { Publish } from '../../shared/contract.ts';

/** Holds messages until the window takes them, so that none is lost while it loads or reloads. */
export class Inbox {
  readonly #publish: Publish;
  #messages: Message[] = [];

  constructor(publish: Publish) {
    this.#publish = publish;
  }

  notify(text: string): void {
    this.#post({ kind: 'notice', text });
  }

  command(command: Command): void {
    this.#post({ kind: 'command', command });
  }

  /** Passes on the game that a command line asks for, and what is wrong with it. */
  receiveArguments(args: readonly string[]): void {
    const parsed = parseGameArguments(args);
    for (const problem of parsed.ok ? parsed.value.warnings : [parsed.error]) {
      console.error(problem);
      this.notify(problem);
    }
    if (parsed.ok && parsed.value.request) this.#post({ kind: 'launch', request: parsed.value.request });
  }

  take(): Message[] {
    return this.#messages.splice(0);
  }

  #post(message: Message): void {
    this.#messages.push(message);
    this.#publish('messagesWaiting', null);
  }
}
