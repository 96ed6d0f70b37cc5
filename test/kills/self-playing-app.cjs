// Starts the built app with a player in its page, and prints each view of a match just before the window is sent it.
const { app } = require('electron');
const { writeSync } = require('node:fs');

/** Runs in the page, and plays through the bridge as fast as main answers. */
async function playForever(seed) {
  const call = async (...args) => (await window.parlour.call(...args)).value;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const [ada, bea] = [1, 2].map((userId) => ({ kind: 'user', userId }));
  const kinds = [
    ...Array.from({ length: 6 }, () => ({ gameId: 'connect4', players: [ada, bea] })),
    { gameId: 'connect4', players: [ada, { kind: 'computer', strength: { level: 'easy' } }] },
    { gameId: 'filler', players: [bea, ada] },
  ];

  await call('logIn', { userId: ada.userId, password: '' });
  const [unfinished] = await call('listUnfinished');
  if (unfinished) await call('resumeMatch', { savedId: unfinished.savedId });
  for (;;) {
    const view = await call('getMatch');
    if (!view || view.ending) await call('startMatch', { ...kinds[below(kinds.length)], choices: {} });
    else if (below(50) === 0) await call('resign', { seat: below(2) });
    else await call('play', { move: String(1 + below(7)), revision: view.revision });
  }
}

app.on('web-contents-created', (_event, contents) => {
  const send = contents.send.bind(contents);
  contents.send = (channel, view) => {
    if (channel.endsWith(':matchChanged') && view) {
      const shown = { savedId: view.savedId, moves: view.history.map(({ move }) => move), ending: view.ending };
      writeSync(1, `${JSON.stringify(shown)}\n`);
    }
    send(channel, view);
  };
  contents.once(
    'dom-ready',
    () => void contents.executeJavaScript(`(${String(playForever)})(${process.env.PLAYER_SEED})`),
  );
});

// Painting would be most of a round's cost.
app.on('browser-window-created', (_event, window) => window.on('show', () => window.hide()).hide());
// The database is opened straight after this.
app.once('ready', () => writeSync(1, 'ready\n'));

require('../../dist/launch.cjs');
