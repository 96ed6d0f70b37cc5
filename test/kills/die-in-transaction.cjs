// A migration or a restore is over in milliseconds, which a kill from outside would nearly always miss.
const Sqlite = require('better-sqlite3');

/** Kills this process at that statement of the first transaction on parlour.db, or just after it if it has fewer. */
module.exports = function dieInTransaction(statement) {
  let count = 0;
  for (const name of ['exec', 'prepare', 'pragma']) {
    const real = Sqlite.prototype[name];
    Sqlite.prototype[name] = function (...args) {
      if (this.name.endsWith('parlour.db') && !this.readonly && (count > 0 || this.inTransaction)) {
        // With no room in the cache, the unfinished changes reach the disk.
        if (++count === 1) this.pragma('cache_size = 1');
        if (count > statement || !this.inTransaction) process.kill(process.pid, 'SIGKILL');
      }
      return real.apply(this, args);
    };
  }
};
