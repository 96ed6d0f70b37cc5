import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { message } from '../../../src/base/message.ts';
import { Random } from '../../../src/base/random.ts';
import { newRecord } from '../../../src/features/play/new-record.ts';
import { seatsOfPeople } from '../../../src/features/play/record.ts';
import { DataFolder } from '../../../src/main/data/data-folder.ts';
import { dataJobs } from '../../../src/main/data/jobs.ts';
import { readerJobs } from '../../../src/main/game-files/game-file.ts';
import { createServices } from '../../../src/main/services.ts';
import { LanguageChoice } from '../../../src/main/settings/language.ts';
import { createDispatch } from '../../../src/main/shell/dispatch.ts';
import { Inbox } from '../../../src/main/shell/inbox.ts';
import { english, unwrapInEnglish } from '../../words.ts';
import './cheap-passwords.ts';

export const GUEST = { kind: 'guest' };
export const user = (userId) => ({ kind: 'user', userId });
export const computer = (level) => ({ kind: 'computer', strength: { level } });

const START_TIME = Date.UTC(2030, 0, 15, 12);

/** The wall clock stands still unless a test moves it, and goes on over a restart. */
export const clocks = { wall: START_TIME };

/** Pauses that end only as a test lets time `pass`. */
function manualPauses() {
  const waiting = new Set<{ left: number; end: () => void }>();
  const pause = (ms) => new Promise<void>((end) => waiting.add({ left: ms, end }));
  async function pass(ms) {
    await setImmediate();
    const step = Math.min(ms, ...[...waiting].map(({ left }) => left));
    for (const each of waiting) if ((each.left -= step) === 0 && waiting.delete(each)) each.end();
    await (step < ms ? pass(ms - step) : setImmediate());
  }
  return { pause, pass };
}

/** A folder that lasts as long as the test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Stands for the worker, so that a test decides when, and with what, each job is answered. */
export function manualWorker() {
  const jobs = [];
  const run = (name, input, { signal }) =>
    new Promise((answer, fail) => jobs.push({ name, input, signal, answer, fail }));
  return { jobs, run };
}

/** Stands for the system's dialogs. Each answers with `chosen`, so it is cancelled unless a test sets that. */
function manualFileDialogs() {
  const choose = async () => dialogs.chosen;
  const dialogs = {
    chosen: null,
    chooseToOpen: choose,
    chooseToSave: choose,
    chooseFolder: choose,
    showFolder: async () => {},
  };
  return dialogs;
}

/** The reader of games, on this thread. */
function startReader() {
  const jobs = readerJobs();
  return { run: async (job, input, report) => structuredClone(jobs[job](input, report)), stop() {} };
}

/** All of main but Electron, on a real database file. Calls go through the same checks as the window's. */
export function startMain({ folder = temporaryFolder(), ...overrides } = {}) {
  const events = [];
  const faults = [];
  const time = { ms: 0 };
  const random = new Random(1);
  const { pause, pass } = manualPauses();
  const publish = (name, news) => events.push({ name, news });
  const onError = (fault) => faults.push(fault);
  const inbox = new Inbox(publish);
  const runDataJob = async (name, input, report) => dataJobs[name](input, report ?? (() => {}));
  const wallClock = overrides.wallClock ?? (() => clocks.wall);
  const notify = (notice) => inbox.notify(notice);
  const data = new DataFolder(folder, { runDataJob, wallClock, onError, notify });
  const { database } = data.facts;
  const dependencies = {
    data,
    fileDialogs: manualFileDialogs(),
    publish,
    onError,
    engineWorker: manualWorker(),
    coachWorker: { ...manualWorker(), stop() {} },
    inbox,
    startReader,
    notify,
    english,
    language: new LanguageChoice(folder, []),
    now: () => time.ms,
    wallClock,
    randomSeed: () => random.uint32(),
    pause,
    ...overrides,
  };
  const services = createServices(dependencies);
  const dispatch = createDispatch(services.handlers, (fault) => {
    onError(fault);
    return message('fault-unknown');
  });
  const call = async (name, input?) => unwrapInEnglish(await dispatch(name, input));

  function quit() {
    if (!database.open) return;
    services.session.clear();
    services.eveningHost.stop();
    data.cache.close();
    database.close();
  }
  onTestFinished(quit);
  // A `beforeEach` here would serve only the first test file that loads this module.
  onTestFinished(() => void (clocks.wall = START_TIME));

  /** Signs a user up, which logs them in, and gives their id. */
  async function signUp(name, password = '') {
    await call('signUp', { name, password, avatar: 'cat-pink' });
    return services.accounts.userId;
  }

  /** Plays `moves` for whichever seat is to move, computers too, each after `ms` of thought. */
  function playMoves(moves, ms = 0) {
    for (const move of moves) {
      time.ms += ms;
      services.session.match.play(move, services.session.match.revision);
    }
  }

  /** Resigns for the person whose turn it is, or else for the only one. */
  function resign() {
    const { record, turn } = services.session.match;
    const people = seatsOfPeople(record.players);
    return call('resign', { seat: people.includes(turn) ? turn : people[0] });
  }

  return {
    ...dependencies,
    ...services,
    folder,
    database,
    events,
    faults,
    time,
    pass,
    dispatch,
    call,
    quit,
    signUp,
    playMoves,
    resign,
  };
}

/** Stores a game of Connect 4 that the first of `players` has won, and gives its id. */
export function storeWin(store, ownerId, players, ms = 9000) {
  const record = newRecord({ gameId: 'connect4', choices: {}, players }, 1, 1000);
  const moves = '1212121'.split('').map((move) => ({ move, ms: 0 }));
  return store.games.addInPlace(ownerId, {
    ...record,
    moves,
    spentMs: [ms, ms],
    ending: { how: 'played-out', winner: 0 },
  });
}
