import { ensureDependencies } from './lib/dependencies.mjs';
import { runTool } from './lib/processes.mjs';

await ensureDependencies();
await runTool('prettier', ['--write', '--cache', '--cache-location=.cache/prettier', '--log-level=warn', '.']);
