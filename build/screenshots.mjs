import { runDriver } from './lib/drivers.mjs';

await runDriver('screenshots');
