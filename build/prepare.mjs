// npm runs this before it packs the project or installs it from git, so that an installed copy comes built.
import { ensureBuilt } from './lib/bundles.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';

ensureDependencies();
await ensureBuilt();
