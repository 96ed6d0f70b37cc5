// Starts the built app, and makes the calls that its page would. It prints each view of a match just before the window
// is sent it. The page itself is not loaded: it stores nothing, and would be most of a round's cost.
const { app, dialog, ipcMain } = require('electron');
const { writeSync } = require('node:fs');
const dieAtWrite = require('./die-at-write.cjs');

const { origin, seed, fileToImport, userId, dieIn, dieAt } = JSON.parse(process.env.ROUND);

// A reader that falls behind makes this wait, where a full pipe would throw.
process.stdout._handle?.setBlocking(true);
const print = (value) => writeSync(1, `${JSON.stringify(value)}\n`);

function dieAfter(writesSoFar) {
  print({ writes: writesSoFar() });
  process.kill(process.pid, 'SIGKILL');
}

async function playForever(call) {
  let state = seed;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const [ada, bea] = (await call('getLogin')).users.map(({ id }) => ({ kind: 'user', userId: id }));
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

async function importFile(call) {
  dialog.showOpenDialog = async () => ({ filePaths: [fileToImport] });
  await call('logIn', { userId, password: '' });
  const { namesakes } = await call('previewImport');
  const writesSoFar = dieAtWrite(dieAt);
  await call('confirmImport', { samePeople: namesakes.map(({ id }) => ({ userId: id, password: '' })) });
  dieAfter(writesSoFar);
}

const migrationWrites = dieIn === 'migration' && dieAtWrite(dieAt);

async function act(call) {
  const notices = await call('takeInbox');
  if (notices.length > 0) throw new Error(`The app had something to report: ${JSON.stringify(notices)}`);
  if (migrationWrites) dieAfter(migrationWrites);
  else await (dieIn === 'merge' ? importFile(call) : playForever(call));
}

ipcMain.handle = (_channel, handle) => {
  async function call(name, input) {
    // As between two real calls, timers and threads get their turn.
    await new Promise((resolve) => setTimeout(resolve));
    return (await handle({ senderFrame: { origin, parent: null } }, name, input)).value;
  }
  act(call).catch((error) => {
    console.error(error);
    app.exit(1);
  });
};

app.on('browser-window-created', (_event, window) => {
  window.on('show', () => window.hide()).hide();
  // The database is opened straight after this.
  window.loadURL = async () => writeSync(1, 'ready\n');
  window.webContents.send = (channel, view) => {
    if (!channel.endsWith(':matchChanged') || !view) return;
    print({ savedId: view.savedId, moves: view.history.map(({ move }) => move), ending: view.ending });
  };
});

require('../../dist/launch.cjs');
