import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A path inside the project. */
export const inProject = (...parts) => join(root, ...parts);

/** A path inside the git-ignored folder of things that set-up prepared. */
export const inCache = (...parts) => inProject('.cache', ...parts);
