import { type Day, dayAt } from '../core/progress/days.ts';
import type { Handlers } from '../shared/calls/call.ts';
import type { Calls, Publish } from '../shared/contract.ts';
import { Accounts } from './accounts/accounts.ts';
import { accountHandlers } from './accounts/handlers.ts';
import type { Thinker } from './ai/thinker.ts';
import { Analyst } from './coach/analyst.ts';
import { coachHandlers } from './coach/handlers.ts';
import { libraryHandlers } from './coach/library.ts';
import { type Clipboard, sharingHandlers } from './coach/sharing.ts';
import type { DataFolder } from './data/data-folder.ts';
import type { FileDialogs } from './data/file-dialogs.ts';
import { dataHandlers } from './data/handlers.ts';
import { playHandlers } from './play/handlers.ts';
import { leaderboardHandlers } from './play/leaderboard-handlers.ts';
import { Lobby } from './play/lobby.ts';
import { Table } from './play/table.ts';
import { DailyBoard } from './progress/daily-board.ts';
import { dailyHandlers, profileHandlers, puzzleHandlers } from './progress/handlers.ts';
import { rehearsalGuard } from './progress/rehearsal.ts';
import { Trainer } from './progress/trainer.ts';
import type { Inbox } from './shell/inbox.ts';
import type { Store } from './store/store.ts';

/** What the services need from outside. None of it is Electron itself, so tests run them on a real store. */
export interface Surroundings {
  readonly store: Store;
  readonly data: DataFolder;
  readonly fileDialogs: FileDialogs;
  readonly thinker: Pick<Thinker, 'run'>;
  /** A second one, so that no game's move waits for the coach. */
  readonly coachThinker: Pick<Thinker, 'run' | 'stop'>;
  readonly clipboard: Clipboard;
  readonly inbox: Inbox;
  readonly publish: Publish;
  readonly now: () => number;
  /** Milliseconds since 1970, for the daily board and for when puzzles are due. */
  readonly wallClock?: () => number;
  readonly onError: (error: unknown) => void;
}

export interface Services {
  readonly accounts: Accounts;
  readonly table: Table;
  readonly analyst: Analyst;
  readonly handlers: Handlers<Calls>;
}

export function createServices(surroundings: Surroundings): Services {
  const { store, thinker, inbox, publish, now, wallClock = () => Date.now(), onError } = surroundings;
  const accounts = new Accounts(store);
  const table = new Table({ store, thinker, now, onError });
  const today = (): Day => dayAt(wallClock());
  const refuseRehearsal = rehearsalGuard(store, accounts, today);
  const lobby = new Lobby(store, accounts, table, refuseRehearsal);
  const daily = new DailyBoard(store, accounts, lobby, today);
  const analyst = new Analyst(surroundings.coachThinker);

  const purge = (): void => {
    try {
      store.deletedUsers.purgeExpired();
    } catch (error) {
      onError(error);
    }
  };

  purge();
  accounts.leaving.add(() => table.clear());
  accounts.leaving.add(purge);
  accounts.leaving.add(() => analyst.cancel());
  accounts.changes.add(() => publish('loginChanged', accounts.login));
  table.changes.add(() => publish('matchChanged', table.view));

  const handlers = {
    ...accountHandlers(accounts),
    ...coachHandlers({ store, accounts, table, analyst, refuseRehearsal, publish, now, onError }),
    ...libraryHandlers(store, accounts),
    ...sharingHandlers(table, surroundings.clipboard, surroundings.fileDialogs, refuseRehearsal),
    ...dataHandlers({ ...surroundings, accounts, daily }),
    ...leaderboardHandlers(store.leaderboards, accounts),
    ...playHandlers(lobby, table),
    ...profileHandlers(store, accounts),
    ...dailyHandlers(daily),
    ...puzzleHandlers(new Trainer({ store, accounts, thinker, wallClock })),
    takeMessages: () => inbox.take(),
  };
  return { accounts, table, analyst, handlers };
}
