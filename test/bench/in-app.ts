import { rmSync } from 'node:fs';
import { signUp } from '../e2e/support/actions.ts';
import { launch } from '../e2e/support/launch.ts';

/** Runs `measure` on the real app, with a new player logged in. */
export async function inApp(measure) {
  const parlour = await launch();
  try {
    await signUp(parlour.page, 'Ada');
    await measure(parlour);
  } finally {
    await parlour.app.close();
    rmSync(parlour.profile, { recursive: true, force: true });
  }
}

export const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
