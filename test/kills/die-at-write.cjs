// A migration or a merge is over in milliseconds, which a kill from outside would nearly always miss.
const Sqlite = require('better-sqlite3');

/** Kills this process just before that write to parlour.db, counted from now. Gives a reader of the count. */
module.exports = function dieAtWrite(fatal) {
  let count = 0;
  function countCalls(prototype, name) {
    const real = prototype[name];
    prototype[name] = function (...args) {
      const database = this.database ?? this;
      if (database.name.endsWith('parlour.db')) {
        // With no room in the cache, the unfinished changes reach the disk.
        if (++count === 1) database.pragma('cache_size = 1');
        if (count === fatal) process.kill(process.pid, 'SIGKILL');
      }
      return real.apply(this, args);
    };
  }
  countCalls(Object.getPrototypeOf(new Sqlite(':memory:').prepare('SELECT 1')), 'run');
  countCalls(Sqlite.prototype, 'exec');
  return () => count;
};
