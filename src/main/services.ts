import type { Catalogue } from '../base/catalogue.ts';
import type { Message } from '../base/message.ts';
import { type Day, dayAt } from '../base/days.ts';
import type { Handlers } from '../features/call.ts';
import type { InboxItem } from '../features/shell/calls.ts';
import type { Calls, Publish } from '../features/contract.ts';
import { Accounts } from './accounts/accounts.ts';
import { accountHandlers } from './accounts/handlers.ts';
import type { EngineWorker } from './workers/engine-worker.ts';
import { AnalysisRunner } from './coach/analysis-runner.ts';
import { coachHandlers } from './coach/handlers.ts';
import { RecentReviews } from './coach/recent-reviews.ts';
import { eveningHandlers } from './evenings/handlers.ts';
import { Host } from './evenings/host.ts';
import type { LanguageChoice } from './settings/language.ts';
import { libraryHandlers } from './history/handlers.ts';
import { openingHandlers } from './game-files/handlers.ts';
import type { ReaderThread } from './game-files/game-file.ts';
import { studyHandlers } from './studies/handlers.ts';
import { type Clipboard, sharingHandlers } from './sharing/handlers.ts';
import type { DataFolder } from './data/backups/data-folder.ts';
import type { FileDialogs } from './transfer/file-dialogs.ts';
import { dataHandlers } from './transfer/handlers.ts';
import { Restores } from './transfer/restores.ts';
import { GameKeeper } from './play/game-keeper.ts';
import { playHandlers } from './play/handlers.ts';
import { leaderboardHandlers } from './leaders/handlers.ts';
import { Lobby } from './play/lobby.ts';
import { MatchSession } from './play/match-session.ts';
import { achievementHandlers } from './achievements/handlers.ts';
import { BackgroundWork } from './workers/background-work.ts';
import { DailyBoard } from './daily/daily-board.ts';
import { dailyHandlers, profileHandlers, puzzleHandlers } from './profile/handlers.ts';
import { positionGate } from './play/position-gate.ts';
import { starHandlers } from './daily/stars.ts';
import { Trainer } from './puzzles/trainer.ts';
import type { Store } from './data/store.ts';
import type { Surroundings } from './surroundings.ts';

/** What the services need from outside. None of it is Electron itself, so tests run them on a real store. */
export interface Dependencies extends Surroundings {
  readonly store: Store;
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
  readonly restores: Restores;
  readonly analysisRunner: AnalysisRunner;
  readonly eveningHost: Host;
  readonly handlers: Handlers<Calls>;
}

export function createServices(dependencies: Dependencies): Services {
  const { store, engineWorker, inbox, publish, wallClock, onError } = dependencies;
  const accounts = new Accounts(store);
  const session = new MatchSession(dependencies);
  const today = (): Day => dayAt(wallClock());
  const gate = positionGate(store, accounts, wallClock);
  const lobby = new Lobby(store, accounts, session, gate, dependencies.randomSeed);
  const daily = new DailyBoard(store, accounts, lobby, today);
  const background = new BackgroundWork(engineWorker, accounts);
  const recentReviews = new RecentReviews();
  const analysisRunner = new AnalysisRunner(dependencies.coachWorker);
  const restores = new Restores({ ...dependencies, accounts });
  const eveningHost = new Host({ ...dependencies, accounts, session });

  /** A full disk must keep nobody from starting Parlour or logging in. */
  const reporting = (chore: () => void): void => {
    try {
      chore();
    } catch (error) {
      onError(error);
    }
  };

  reporting(() => store.deletedUsers.purgeExpired((userId) => new GameKeeper(store).abandonGamesOf(userId)));
  accounts.leaving.add(() => session.clear());
  accounts.leaving.add(() => reporting(() => store.deletedUsers.countTime()));
  accounts.leaving.add(() => analysisRunner.cancel());
  const { language } = dependencies;
  const publishLogin = (): void => publish('loginChanged', accounts.login);
  language.follow(accounts);
  language.changes.add((speech) => publish('languageChanged', speech));
  // The users are listed in the language's order.
  language.changes.add(publishLogin);
  accounts.changes.add(publishLogin);
  session.changes.add(() => publish('matchChanged', session.view));

  const handlers = {
    ...accountHandlers(accounts),
    ...coachHandlers({ store, accounts, session, analysisRunner, recentReviews, gate, publish, onError }),
    ...studyHandlers({ store, accounts, recentReviews, wallClock }),
    ...libraryHandlers(store, accounts),
    ...openingHandlers({ ...dependencies, accounts, gate }),
    ...sharingHandlers({ ...dependencies, accounts, session }),
    ...dataHandlers({ ...dependencies, accounts, isDailyHidden: (id) => daily.isHidden(id) }),
    ...restores.handlers,
    ...eveningHandlers(eveningHost, { store, accounts, wallClock }, publish),
    ...leaderboardHandlers(store, accounts),
    ...playHandlers(lobby, session),
    ...profileHandlers(store, accounts),
    ...dailyHandlers(daily),
    ...starHandlers({ ...dependencies, accounts, session, background }),
    ...achievementHandlers(store, accounts, background),
    ...puzzleHandlers(new Trainer({ store, accounts, engineWorker, wallClock })),
    getLanguage: () => language.speech,
    setLanguage: (wanted: { language: string }) => language.choose(wanted.language),
    takeInbox: () => inbox.take(),
  };
  return { accounts, session, restores, analysisRunner, eveningHost, handlers };
}
