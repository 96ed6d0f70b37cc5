import { readFileSync } from 'node:fs';
import { inProject } from './paths.mjs';
import { fail, runStep, say } from './processes.mjs';
import { unlessDone } from './stamps.mjs';

export function ensureDependencies() {
  return unlessDone(
    inProject('node_modules', '.parlour-installed'),
    readFileSync(inProject('package-lock.json')),
    () => {
      say('installing dependencies');
      // Every native binary ships inside its package, so no install script is needed. npm is a .cmd on Windows.
      const installed = runStep('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', [], {
        shell: true,
      });
      if (!installed) fail('`npm ci` failed; its output is above.');
    },
  );
}
