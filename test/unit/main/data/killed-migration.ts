// Opens the database that is named, and is killed after that many steps of the migration to format 2.
import { openDatabase } from '../../../../src/main/data/database.ts';
import { MIGRATIONS } from '../../../../src/main/data/migrations/index.ts';

const [file, steps] = process.argv.slice(2);
const migration = MIGRATIONS[1];
migration.splice(Number(steps), 0, () => process.kill(process.pid, 'SIGKILL'));
// With no room in the cache, the unfinished changes reach the disk.
migration.unshift('PRAGMA cache_size = 1');
openDatabase(file);
