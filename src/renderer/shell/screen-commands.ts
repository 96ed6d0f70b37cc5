import type { Command } from '../../features/shell/commands.ts';

type Actions = Readonly<Partial<Record<Command, () => unknown>>>;

let screensOwn: Actions = {};

/** Gives some commands the present screen's own meaning, until the function that it gives is called. */
export function takeOverCommands(own: Actions): () => void {
  screensOwn = own;
  return () => {
    if (screensOwn === own) screensOwn = {};
  };
}

export const screensActionFor = (command: Command): (() => unknown) | undefined => screensOwn[command];
