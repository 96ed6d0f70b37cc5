import type { Message } from '../../base/message.ts';
import type { GameRequest } from './arguments.ts';
import type { Command } from './commands.ts';
import { takesNothing } from '../call.ts';

/** What waits for the window, which may not exist yet when it arises. */
export type InboxItem =
  | { readonly kind: 'notice'; readonly message: Message }
  /** From the menus, which on macOS outlive the window. */
  | { readonly kind: 'command'; readonly command: Command }
  /** `openHandedFile` has a file. */
  | { readonly kind: 'file' }
  /** The game that the command line asked for. */
  | { readonly kind: 'launch'; readonly request: GameRequest };

export const shellCalls = {
  /** Gives each item once. */
  takeInbox: takesNothing.gives<InboxItem[]>(),
};
