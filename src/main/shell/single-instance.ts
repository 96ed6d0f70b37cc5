import { app } from 'electron';
import { z } from 'zod';
import { refusal } from '../../base/result.ts';

/** Chromium hands over 32 KB, with the arguments in it twice. Given more, it kills the first instance. */
const LONGEST_HAND_OVER = 8192;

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
  const encoded = encodeURIComponent(JSON.stringify(args));
  if (encoded.length > LONGEST_HAND_OVER) throw refusal('command-line-too-long');
  if (!app.requestSingleInstanceLock({ args: encoded })) return false;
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
