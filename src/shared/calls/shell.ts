import type { GameRequest } from '../../core/arguments.ts';
import { takesNothing } from './call.ts';

/** What waits for the window, which may not exist yet when it arises. */
export type Message =
  | { readonly kind: 'notice'; readonly text: string }
  /** The game that the command line asked for. */
  | { readonly kind: 'launch'; readonly request: GameRequest };

export const shellCalls = {
  /** Gives each message once. */
  takeMessages: takesNothing.gives<Message[]>(),
};
