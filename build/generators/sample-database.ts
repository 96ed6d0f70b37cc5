// npm run script -- build/generators/sample-database.ts
// Writes a database of the present format, and what the app reads from it, for later releases to be tested against.
// The sample of a format that has been released is never made again.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeDatabase } from '../../src/main/data/backups/copies.ts';
import { openDatabase } from '../../src/main/data/database.ts';
import { MIGRATIONS } from '../../src/main/data/migrations/index.ts';
import { Store } from '../../src/main/data/store.ts';
import { fill } from './sample/fill.ts';
import { readBack } from './sample/read-back.ts';

const folder = join(import.meta.dirname, '..', '..', 'test', 'fixtures');
const stem = join(folder, `format-${MIGRATIONS.length}`);

let wallClock = Date.UTC(2030, 0, 15, 12);
Date.now = () => (wallClock += 1000);

mkdirSync(folder, { recursive: true });
removeDatabase(`${stem}.db`);
const database = openDatabase(`${stem}.db`);
const store = new Store(database);
await fill(store);
writeFileSync(`${stem}.generated.json`, `${JSON.stringify(readBack(database))}\n`);
store.close();
console.log(`Wrote ${stem}.db`);
