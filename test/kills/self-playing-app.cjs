// Starts the built app, and makes the calls that its page would. It prints each view of a match just before the window
// is sent it. The page itself is not loaded: it stores nothing, and would be most of a round's cost.
const { app, dialog, ipcMain } = require('electron');
const { writeSync } = require('node:fs');
const threads = require('node:worker_threads');

const { origin, seed, fileToRestore, dieIn, dieAt } = JSON.parse(process.env.ROUND);
const DIE_IN_TRANSACTION = require.resolve('./die-in-transaction.cjs');

async function playForever(call) {
  let state = seed;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const [ada, bea] = [1, 2].map((userId) => ({ kind: 'user', userId }));
  const kinds = [
    ...Array.from({ length: 6 }, () => ({ gameId: 'connect4', players: [ada, bea] })),
    { gameId: 'connect4', players: [ada, { kind: 'computer', strength: { level: 'easy' } }] },
    { gameId: 'filler', players: [bea, ada] },
  ];
  const players = [ada, bea, { kind: 'guest', name: 'Gran' }];

  async function startNextGame() {
    const evening = await call('getEvening', {});
    if (evening) await call('playEveningGame', { entrants: evening.next.entrants });
    else if (below(3) > 0) await call('startMatch', { ...kinds[below(kinds.length)], choices: {} });
    else
      await call('startEvening', {
        players,
        format: ['league', 'knockout'][below(2)],
        bestOf: 1,
        gameIds: ['connect4'],
      });
  }

  await call('logIn', { userId: ada.userId, password: '' });
  const [unfinished] = await call('listUnfinished');
  if (unfinished) await call('resumeMatch', { savedId: unfinished.savedId });
  for (;;) {
    const view = await call('getMatch');
    if (!view || view.ending) await startNextGame();
    else if (below(50) === 0) await call('resign', { seat: below(2) });
    else await call('play', { move: String(1 + below(7)), revision: view.revision });
  }
}

async function restore(call) {
  dialog.showOpenDialog = async () => ({ filePaths: [fileToRestore] });
  const { users } = await call('getLogin');
  await call('logIn', { userId: users.find(({ hasPassword }) => !hasPassword).id, password: '' });
  await call('previewRestore');
  await call('confirmRestore');
  app.exit(1);
}

ipcMain.handle = (_channel, handle) => {
  async function call(name, input) {
    // As between two real calls, timers and threads get their turn.
    await new Promise((resolve) => setTimeout(resolve));
    return (await handle({ senderFrame: { origin, parent: null } }, name, input)).value;
  }
  void (fileToRestore ? restore(call) : playForever(call));
};

app.on('browser-window-created', (_event, window) => {
  window.on('show', () => window.hide()).hide();
  window.loadURL = async () => {};
  window.webContents.send = (channel, view) => {
    if (!channel.endsWith(':matchChanged') || !view) return;
    const shown = { savedId: view.savedId, moves: view.history.map(({ move }) => move), ending: view.ending };
    writeSync(1, `${JSON.stringify(shown)}\n`);
  };
});
// The database is opened straight after this.
app.once('ready', () => writeSync(1, 'ready\n'));

if (dieIn === 'migration') require(DIE_IN_TRANSACTION)(dieAt);
if (dieIn === 'restore') {
  threads.Worker = class extends threads.Worker {
    constructor(file, options) {
      const [hook, job] = [DIE_IN_TRANSACTION, file].map((path) => `require(${JSON.stringify(path)})`);
      const isFatal = options.workerData.name === 'replaceRows';
      super(isFatal ? `${hook}(${dieAt}); ${job}` : job, { ...options, eval: true });
    }
  };
}

require('../../dist/launch.cjs');
