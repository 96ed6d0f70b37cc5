// No call may hold main for long, however much is stored. This runs main's services and threads, with no window.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { serialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { inProject } from '../../build/lib/paths.mjs';
import { DataFolder } from '../../src/main/data/data-folder.ts';
import { createServices } from '../../src/main/services.ts';
import { LanguageChoice } from '../../src/main/settings/language.ts';
import { createDispatch } from '../../src/main/shell/dispatch.ts';
import { Store } from '../../src/main/store.ts';
import { surroundings } from '../../src/main/surroundings.ts';
import { EngineWorker } from '../../src/main/workers/engine-worker.ts';
import { Thread } from '../../src/main/workers/thread.ts';
import { newProfile } from '../e2e/support/launch.ts';
import { english } from '../words.ts';
import { fillCrowdedProfile } from './crowded-profile.ts';
import { makeEveryCall } from './holds/every-call.ts';
import { Holds, revive, startMeter } from './holds/meter.ts';

const CROWD = { users: 1000, games: Number(process.env.GAMES ?? 100_000) };

const nothing = () => {};
const fail = (error) => {
  throw error;
};

function startMain(profile, system) {
  const runBackupJob = backupJobsOnThread(inProject('dist', 'backup-worker.cjs'));
  const data = new DataFolder(profile, { runBackupJob, notify: nothing, onError: fail });
  const newWorker = () => new EngineWorker(() => new Worker(inProject('dist', 'worker.cjs')), fail);
  const workers = { engineWorker: newWorker(), coachWorker: newWorker() };
  const choose = async () => system.chosenFile;
  const { handlers, session } = createServices({
    ...surroundings({}),
    ...workers,
    data,
    english,
    store: new Store(data.database),
    fileDialogs: { chooseToOpen: choose, chooseToSave: choose, showFolder: nothing },
    clipboard: { read: async () => system.copied, write: nothing, writeMessage: nothing, writePicture: nothing },
    inbox: { take: () => [], takeFile: () => null },
    startReader: () => new Thread(new Worker(inProject('dist', 'reader-worker.cjs'))),
    language: new LanguageChoice(profile, []),
    publish: (_name, news) => serialize(news),
    notify: nothing,
    now: () => performance.now(),
    onError: fail,
  });
  const stop = () => {
    session.clear();
    for (const worker of Object.values(workers)) worker.stop();
    return data.close();
  };
  return { dispatch: createDispatch(handlers, fail), session, stop };
}

export default async function run() {
  const [profile, folder] = [newProfile(), mkdtempSync(join(tmpdir(), 'parlour-'))];
  fillCrowdedProfile(profile, CROWD);
  const system = { chosenFile: null, copied: '' };
  const { dispatch, session, stop } = startMain(profile, system);
  startMeter();
  const holds = new Holds(async (name, input) => {
    const revived = input && JSON.parse(JSON.stringify(input), revive);
    await nextTurn();
    globalThis.takeLongestHold();
    const result = await dispatch(name, revived);
    // As the bridge would.
    serialize(result);
    return { result, hold: globalThis.takeLongestHold() };
  });
  try {
    await makeEveryCall({
      call: holds.call,
      folder,
      playUnmeasured: (moves) => moves.forEach((move) => session.match.play(move, session.match.revision)),
      choose: (file) => (system.chosenFile = file),
      copy: ({ unit, times }) => (system.copied = unit.repeat(times)),
    });
  } finally {
    holds.report();
    await stop();
    for (const each of [profile, folder]) rmSync(each, { recursive: true, force: true });
  }
}
