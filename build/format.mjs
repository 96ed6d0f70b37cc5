import { ensureDependencies } from './lib/dependencies.mjs';
import { runTool } from './lib/packages.mjs';

ensureDependencies();
await runTool('prettier', ['--write', '--cache', '--cache-location=.cache/prettier', '--log-level=warn', '.']);
