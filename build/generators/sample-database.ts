// npm run script -- build/generators/sample-database.ts
// Writes a database of the present format, and what the app reads from it, for later releases to be tested against.
// The sample of a format that has been released is never made again.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Cache } from '../../src/main/data/cache.ts';
import { openDatabase } from '../../src/main/data/database.ts';
import { Facts } from '../../src/main/data/facts.ts';
import { MIGRATIONS } from '../../src/main/data/migrations/index.ts';
import { Store } from '../../src/main/store.ts';
import { fill, now } from './sample/fill.ts';
import { readBack } from './sample/read-back.ts';

const folder = join(import.meta.dirname, '..', '..', 'test', 'fixtures');
const stem = join(folder, `format-${MIGRATIONS.length}`);

for (const suffix of ['', '-wal', '-shm']) rmSync(`${stem}.db${suffix}`, { force: true });
const facts = new Facts(openDatabase(`${stem}.db`));
const store = new Store({ facts, cache: new Cache(':memory:') }, now);
await fill(store);
writeFileSync(`${stem}.generated.json`, `${JSON.stringify(readBack(store))}\n`);
facts.database.exec('VACUUM').close();
console.log(`Wrote ${stem}.db`);
