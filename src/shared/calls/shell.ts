import type { GameRequest } from '../../core/arguments.ts';
import type { Command } from '../commands.ts';
import { takesNothing } from './call.ts';

/** What waits for the window, which may not exist yet when it arises. */
export type Message =
  | { readonly kind: 'notice'; readonly text: string }
  /** From the menus, which on macOS outlive the window. */
  | { readonly kind: 'command'; readonly command: Command }
  /** The game that the command line asked for. */
  | { readonly kind: 'launch'; readonly request: GameRequest };

export const shellCalls = {
  /** Gives each message once. */
  takeMessages: takesNothing.gives<Message[]>(),
};
