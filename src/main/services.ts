import type { Catalogue } from '../base/catalogue.ts';
import { dayAt, type Day } from '../base/days.ts';
import type { Message } from '../base/message.ts';
import type { Handlers } from '../features/call.ts';
import type { Calls, Publish } from '../features/contract.ts';
import type { InboxItem } from '../features/shell/calls.ts';
import { Accounts } from './accounts/accounts.ts';
import { accountHandlers } from './accounts/handlers.ts';
import { achievementHandlers } from './achievements/handlers.ts';
import { AnalysisRunner } from './coach/analysis-runner.ts';
import { coachHandlers } from './coach/handlers.ts';
import { correspondenceHandlers } from './correspondence/handlers.ts';
import { DailyBoard, dailyHandlers } from './daily/daily-board.ts';
import { starHandlers } from './daily/stars.ts';
import type { DataFolder } from './data/data-folder.ts';
import { eveningHandlers } from './evenings/handlers.ts';
import { Host } from './evenings/host.ts';
import type { ReaderThread } from './game-files/game-file.ts';
import { gameFileHandlers } from './game-files/handlers.ts';
import { historyHandlers } from './history/handlers.ts';
import { leaderboardHandlers } from './leaders/handlers.ts';
import { playHandlers } from './play/handlers.ts';
import { Lobby } from './play/lobby.ts';
import { MatchSession } from './play/match-session.ts';
import { positionGate } from './play/position-gate.ts';
import { profileHandlers } from './profile/handlers.ts';
import { puzzleHandlers } from './puzzles/trainer.ts';
import type { LanguageChoice } from './settings/language.ts';
import { sharingHandlers, type Clipboard } from './sharing/handlers.ts';
import { Store } from './store.ts';
import { studyHandlers } from './studies/handlers.ts';
import type { Surroundings } from './surroundings.ts';
import type { FileDialogs } from './transfer/file-dialogs.ts';
import { dataHandlers } from './transfer/handlers.ts';
import { Imports } from './transfer/imports.ts';
import { Merger } from './transfer/merger.ts';
import { olderUserHandlers } from './transfer/older-users.ts';
import { SharedFolder } from './transfer/shared-folder.ts';
import { BackgroundWork } from './workers/background-work.ts';
import type { EngineWorker } from './workers/engine-worker.ts';

/** What the services need from outside. None of it is Electron itself, so tests run them on a real store. */
export interface Dependencies extends Surroundings {
  readonly data: DataFolder;
  readonly fileDialogs: FileDialogs;
  readonly engineWorker: Pick<EngineWorker, 'run'>;
  /** Others, so that no game's move waits for the coach. */
  readonly coachWorker: Pick<EngineWorker, 'run' | 'stop'>;
  readonly clipboard: Clipboard;
  readonly inbox: { take(): InboxItem[]; takeFile(): string | null };
  readonly startReader: () => ReaderThread;
  readonly notify: (notice: Message) => void;
  /** For the cells of spreadsheets, which programs read. */
  readonly english: Catalogue;
  readonly language: LanguageChoice;
  readonly publish: Publish;
  /** A monotonic clock in milliseconds, for thinking time. */
  readonly now: () => number;
  readonly onError: (error: unknown) => void;
}

export interface Services {
  readonly accounts: Accounts;
  readonly session: MatchSession;
  readonly imports: Imports;
  readonly sharedFolder: SharedFolder;
  readonly store: Store;
  readonly analysisRunner: AnalysisRunner;
  readonly eveningHost: Host;
  readonly handlers: Handlers<Calls>;
}

export function createServices(given: Dependencies): Services {
  const { data, engineWorker, inbox, publish, wallClock, onError } = given;
  const store = new Store(data, wallClock);
  const dependencies = { ...given, store };
  const accounts = new Accounts({ ...dependencies, deriveKey: (order) => data.runJob('deriveKey', order) });
  const session = new MatchSession(dependencies);
  const today = (): Day => dayAt(wallClock());
  const gate = positionGate(store, accounts, wallClock);
  const lobby = new Lobby(store, accounts, session, gate, dependencies.randomSeed);
  const daily = new DailyBoard(store, accounts, lobby, today);
  const background = new BackgroundWork(engineWorker, accounts);
  const analysisRunner = new AnalysisRunner(dependencies.coachWorker);
  const merger = new Merger({ ...dependencies, accounts, session });
  const sharedFolder = new SharedFolder({ ...dependencies, merger });
  const imports = new Imports({ ...dependencies, accounts, merger, sharedFolder });
  const eveningHost = new Host({ ...dependencies, accounts, session });

  accounts.leaving.add(() => session.clear());
  accounts.leaving.add(() => analysisRunner.cancel());
  const { language } = dependencies;
  const publishLogin = (): void => publish('loginChanged', accounts.login);
  language.follow(accounts);
  language.changes.add((inUse) => publish('languageChanged', inUse));
  // The users are listed in the language's order.
  language.changes.add(publishLogin);
  accounts.changes.add(publishLogin);
  session.changes.add(() => publish('matchChanged', session.view));

  const handlers = {
    ...accountHandlers(accounts),
    ...coachHandlers({ store, accounts, session, analysisRunner, gate, publish, onError }),
    ...correspondenceHandlers({ ...dependencies, accounts, session }),
    ...studyHandlers({ store, accounts, wallClock }),
    ...historyHandlers(store, accounts),
    ...gameFileHandlers({ ...dependencies, accounts, gate }),
    ...sharingHandlers({ ...dependencies, accounts, session }),
    ...dataHandlers({ ...dependencies, accounts, sharedFolder, isDailyHidden: (id) => daily.isHidden(id) }),
    ...imports.handlers,
    ...olderUserHandlers({ ...dependencies, accounts }),
    ...eveningHandlers(eveningHost, { store, accounts }, publish),
    ...leaderboardHandlers(store, accounts, today),
    ...playHandlers(lobby, session),
    ...profileHandlers(store, accounts),
    ...dailyHandlers(daily),
    ...starHandlers({ ...dependencies, accounts, session, background }),
    ...achievementHandlers(store, accounts, background),
    ...puzzleHandlers({ store, accounts, analysisRunner, wallClock }),
    getLanguage: () => language.inUse,
    setLanguage: (wanted: { language: string }) => language.choose(wanted.language),
    greet: ({ userId }: { userId: number | null }) =>
      language.greetIn(userId !== null && store.users.find(userId) ? store.users.settingsOf(userId).language : null),
    takeInbox: () => inbox.take(),
  };
  return { store, accounts, session, imports, sharedFolder, analysisRunner, eveningHost, handlers };
}
