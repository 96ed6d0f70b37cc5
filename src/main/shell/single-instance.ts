import { app } from 'electron';
import { z } from 'zod';

const handedOverSchema = z
  .object({ args: z.string() })
  .transform(({ args }): unknown => JSON.parse(decodeURIComponent(args)))
  .pipe(z.array(z.string()));

/** Tells whether this is the only Parlour running. If it is not, the first has been handed `args`. */
export function claimSingleInstance(
  args: readonly string[],
  onSecondLaunch: (args: string[], directory: string) => void,
): boolean {
  // Chromium reorders a second instance's argv, and some raw strings in this data crash the first instance.
  if (!app.requestSingleInstanceLock({ args: encodeURIComponent(JSON.stringify(args)) })) return false;
  app.on('second-instance', (_event, _argv, directory, data) =>
    onSecondLaunch(handedOverSchema.safeParse(data).data ?? [], directory),
  );
  // macOS starts no second Parlour for a file, nor gives the first an argument.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    onSecondLaunch([path], process.cwd());
  });
  return true;
}
