// Users do all that the screens allow, in any order. A model that only counts moves says which games owe a result.
import { expect, it } from 'vitest';
import { DAY_MS } from '../../../../src/base/days.ts';
import { Random } from '../../../../src/base/random.ts';
import { exportFrom, importInto } from '../family.ts';
import { clocks, computer, startMain, user } from '../harness.ts';

const STEPS = 120;

const noAnswer = { run: () => new Promise(() => {}), stop() {} };
const options = { coachWorker: noAnswer, engineWorker: noAnswer, clipboard: { write: async () => {} } };

class World {
  userIds = [];
  exportFile = null;
  /** The ranked games in which both have made three moves, and the loser that each must have, once that is known. */
  owed = new Map();
  /** The game in which each user spent each day's ranked try, and the most moves of it that they have seen. */
  tries = new Map();

  constructor(seed) {
    this.random = new Random(seed);
    this.open();
  }

  open(folder?) {
    this.main = startMain({ ...options, folder });
    this.main.database.pragma('synchronous = OFF');
  }

  /** The screens offer only what can be done, so a refusal is as good as not having asked. */
  async tryTo(name, input?) {
    return (await this.main.dispatch(name, input)).ok;
  }

  async logIn() {
    const userId = this.random.pick(this.main.store.users.list())?.id;
    await (userId ? this.tryTo('logIn', { userId, password: '' }) : actions.comeBack(this));
  }

  /** Calls something that, if it goes through in an owed game, must cost `seat` that game. */
  async atCostOf(seat, name, input?) {
    const { savedId, match } = this.main.session;
    const isOpen = this.owed.get(savedId) === null && !match.record.ending;
    if ((await this.tryTo(name, input)) && isOpen) this.owed.set(savedId, seat);
  }

  observe() {
    const { savedId, match } = this.main.session;
    if (!match || match.record.unranked) return;
    const { day, moves, players } = match.record;
    const movesBy = (seat) => match.played.steps.filter((step) => step.seat === seat).length;
    if (movesBy(0) >= 3 && movesBy(1) >= 3 && !this.owed.has(savedId)) this.owed.set(savedId, null);
    if (!day) return;
    const key = `${players[0].userId} ${day}`;
    const spent = this.tries.get(key) ?? { savedId, seen: 0 };
    expect([savedId, moves.length >= spent.seen], 'A daily try came back.').toEqual([spent.savedId, true]);
    this.tries.set(key, { savedId, seen: moves.length });
  }
}

const mover = ({ record, played }) => (record.players[1].kind === 'computer' ? 0 : played.state.turn);
const inMatch = (action) => (world) => world.main.session.match && action(world, world.main.session.match);

const actions = {
  async start(world) {
    const rival = world.random.pick([computer('easy'), ...world.userIds.map(user)]);
    await world.tryTo('startMatch', {
      gameId: 'connect4',
      choices: {},
      players: [user(world.main.accounts.userId), rival],
    });
    await actions.move(world);
  },
  async daily(world) {
    await world.tryTo('playDaily', { gameId: 'filler' });
    world.observe();
    await actions.move(world);
  },
  move: inMatch((world, match) => {
    for (let count = world.random.below(12); count > 0 && match.turn !== null; count--) {
      world.main.playMoves([world.random.pick(match.game.rules.legalMoves(match.played.state))]);
    }
  }),
  async resume(world) {
    const waiting = await world.main.call('listUnfinished');
    if (waiting.length > 0) await world.tryTo('resumeMatch', { savedId: world.random.pick(waiting).savedId });
  },
  playAgain: (world) => world.tryTo('playAgain'),
  undo: inMatch((world) => world.atCostOf('agreed', 'undo')),
  resign: inMatch((world, match) => world.atCostOf(mover(match), 'resign', { seat: mover(match) })),
  switchUser: (world) => world.logIn(),
  quit(world) {
    world.main.quit();
    world.open(world.main.folder);
  },
  deleteMe: (world) => world.tryTo('deleteMe', { password: '' }),
  async comeBack(world) {
    const deleted = world.main.store.users.listDeleted();
    if (deleted.length > 0) await world.tryTo('undoDeletion', { userId: world.random.pick(deleted).id, password: '' });
  },
  midnight: () => void (clocks.wall += DAY_MS),
  async exportOrImport(world) {
    if (world.exportFile) await importInto(world.main, world.exportFile);
    world.exportFile = world.exportFile ? null : await exportFrom(world.main);
  },
};

const CHOICES = [...Object.keys(actions), 'start', 'start', 'start', 'daily', 'move', 'resume', 'resume'];

/** Everybody comes back, and walks away from whatever still waits for them. A new game takes the place of only one. */
async function finish(world) {
  for (const userId of world.userIds) await world.tryTo('undoDeletion', { userId, password: '' });
  clocks.wall += DAY_MS;
  for (const userId of world.userIds) {
    await world.main.call('logIn', { userId, password: '' });
    await world.main.call('startMatch', { gameId: 'connect4', choices: {}, players: [user(userId), computer('easy')] });
    await world.main.call('playDaily', { gameId: 'filler' });
    for (const { savedId } of await world.main.call('listUnfinished')) {
      await world.main.call('resumeMatch', { savedId });
      await actions.resign(world);
    }
  }
}

it.each([1, 2, 3])(
  'every ranked game past its third move gets a result, unless both agreed to void it: seed %i',
  async (seed) => {
    const world = new World(seed);
    for (const name of ['Ada', 'Ben', 'Cy']) world.userIds.push(await world.main.signUp(name));
    for (let step = 0; step < STEPS; step++) {
      while (world.main.accounts.userId === null) await world.logIn();
      await actions[world.random.pick(CHOICES)](world);
      world.observe();
    }
    await finish(world);

    const { store, faults } = world.main;
    for (const [savedId, loser] of world.owed) {
      const game = store.games.summaryOf(savedId);
      const ranked = store.results.all().filter((result) => result.game.id === savedId && result.isRanked);
      const seatedUsers = game?.players[1].kind === 'user' ? 2 : 1;
      expect(ranked, `Game ${savedId}`).toHaveLength(loser === 'agreed' ? 0 : seatedUsers);
      if (typeof loser === 'number') expect(game.ending.winner, `Game ${savedId}`).toBe(1 - loser);
    }
    expect(world.owed.size).toBeGreaterThan(2);
    expect(faults).toEqual([]);
  },
);
