import { ensureDependencies } from './dependencies.mjs';
import { ensureElectron } from './electron.mjs';
import { ensureKernels } from './kernels.mjs';
import { isCheckout } from './paths.mjs';
import { ensureLibraries } from './system-packages.mjs';

/** Makes a fresh clone or install ready to run, and gives the Electron runtime. Each step is skipped once done. */
export async function setUp() {
  if (isCheckout) {
    ensureDependencies();
    await ensureKernels();
    // Imported only now, because it needs the packages.
    await (await import('./message-types.mjs')).ensureMessageTypes();
  }
  const runtime = await ensureElectron();
  ensureLibraries(runtime.executable);
  return runtime;
}
