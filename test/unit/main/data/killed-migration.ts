// Opens the database that is named, and is killed at the end of the last migration.
import { openDatabase } from '../../../../src/main/data/database.ts';
import { MIGRATIONS } from '../../../../src/main/data/migrations/index.ts';

const migration = MIGRATIONS.at(-1);
migration.push(() => process.kill(process.pid, 'SIGKILL'));
// With no room in the cache, the unfinished changes reach the disk.
migration.unshift('PRAGMA cache_size = 1');
openDatabase(process.argv[2]);
