import { basename } from 'node:path';
import { message, type Message } from '../../base/message.ts';
import { Refusal, refusal } from '../../base/result.ts';
import { byName } from '../../features/accounts/names.ts';
import type { StoredUser } from '../../features/accounts/stored-user.ts';
import type { Handlers } from '../../features/call.ts';
import type { Publish } from '../../features/contract.ts';
import { COPY_EXTENSION, type importCalls, type ImportPreview } from '../../features/transfer/calls.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { News } from '../data/news.ts';
import type { Store } from '../store.ts';
import type { FileDialogs, FileKind } from './file-dialogs.ts';
import type { Merger } from './merger.ts';
import type { SharedFolder } from './shared-folder.ts';
import { forgetLastImport, lastImportIn } from './undoing.ts';

export const EVERYTHING: FileKind = { name: message('file-kind-everything'), extension: COPY_EXTENSION };

interface ImportDependencies {
  readonly store: Store;
  readonly accounts: Accounts;
  readonly merger: Merger;
  readonly sharedFolder: SharedFolder;
  readonly fileDialogs: FileDialogs;
  readonly wallClock: () => number;
  readonly notify: (notice: Message) => void;
  readonly publish: Publish;
}

function countsOf({ arrivals }: News): ImportPreview['counts'] {
  const counts = { users: 0, games: 0, evenings: 0, studies: 0, cards: 0, times: 0 };
  for (const { table, isUnseen } of arrivals) if (table in counts && !isUnseen) counts[table as keyof typeof counts]++;
  return counts;
}

/** A file's way from being chosen, through its preview, to being merged. */
export class Imports {
  readonly handlers: Handlers<typeof importCalls> = {
    previewImport: () => this.#previewChosen(),
    previewOfferedImport: () => this.#previewOffered(),
    previewSharedFile: ({ fileName }) => this.#preview(this.#dependencies.sharedFolder.pathOfWaiting(fileName)),
    confirmImport: ({ samePeople }) => this.#confirm(samePeople),
    undoImport: () => this.#undo(),
  };

  readonly #dependencies: ImportDependencies;
  #offeredFile: string | null = null;
  #previewed: { readonly fileName: string; readonly news: News } | null = null;

  constructor(dependencies: ImportDependencies) {
    this.#dependencies = dependencies;
    dependencies.accounts.leaving.add(() => (this.#previewed = null));
  }

  /** Has the window preview an import of `file`, as soon as somebody who may import is there. */
  offer(file: string): void {
    this.#offeredFile = file;
    if (!this.#mayImport) this.#dependencies.notify(message('import-needs-login', { file: basename(file) }));
    this.#dependencies.publish('importOffered', null);
  }

  /** On a new computer there is nobody to log in as. */
  get #mayImport(): boolean {
    const { me, users } = this.#dependencies.accounts.login;
    return me !== null || users.length === 0;
  }

  async #previewChosen(): Promise<ImportPreview | null> {
    if (!this.#mayImport) throw refusal('not-logged-in');
    const file = await this.#dependencies.fileDialogs.chooseToOpen(EVERYTHING);
    return file === null ? null : this.#preview(file);
  }

  async #previewOffered(): Promise<ImportPreview | null> {
    const file = this.#offeredFile;
    if (file === null || !this.#mayImport) return null;
    this.#offeredFile = null;
    return this.#preview(file);
  }

  async #preview(file: string): Promise<ImportPreview> {
    const { store, merger, publish } = this.#dependencies;
    if (!this.#mayImport) throw refusal('not-logged-in');
    this.#previewed = null;
    publish('importProgressed', 0);
    const news = await merger.findNews(file, (fraction) => publish('importProgressed', fraction));
    if (typeof news === 'string') throw refusal(`import-file-${news}`);
    const [fileName, namesakes] = [basename(file), merger.namesakesIn(news)];
    this.#previewed = { fileName, news };
    const newUsers = merger
      .strangersIn(news)
      .filter(({ id }) => !namesakes.has(id))
      .sort(byName);
    const hasPassword = ({ id }: StoredUser): boolean =>
      news.idsWithPasswords.includes(id) || store.credentials.of(id).hash !== null;
    return {
      fileName,
      newNames: newUsers.map(({ name }) => name),
      withoutPassword: newUsers.filter((user) => !hasPassword(user)).map(({ name }) => name),
      namesakes: [...namesakes.values()],
      counts: { ...countsOf(news), users: countsOf(news).users - newUsers.length - namesakes.size },
      leftOut: news.leftOut,
    };
  }

  async #confirm(samePeople: readonly { readonly userId: number; readonly password: string }[]): Promise<void> {
    const { store, accounts, merger, sharedFolder, wallClock, publish } = this.#dependencies;
    const previewed = this.#previewed;
    if (!previewed) throw refusal('nothing-to-import');
    const links = new Map<number, number>();
    for (const [strangerId, { id, name }] of merger.namesakesIn(previewed.news)) {
      const answer = samePeople.find(({ userId }) => userId === id);
      if (!answer) continue;
      await accounts.guard
        .withCredential(id, answer, () => links.set(strangerId, id))
        .catch((error: unknown) => {
          throw error instanceof Refusal ? refusal('import-about-user', { name, problem: error.reason }) : error;
        });
    }
    if (this.#previewed !== previewed) throw refusal('nothing-to-import');
    this.#previewed = null;
    const [{ fileName, news }, importedAt] = [previewed, wallClock()];
    let parts = 0;
    await merger.take(news, links, (changes, fraction) => {
      publish('importProgressed', fraction);
      if (changes.length === 0) return;
      if (parts === 0) forgetLastImport(store.facts);
      store.facts.imported.put({ id: ++parts, fileName, importedAt, changes });
    });
    void sharedFolder.sync();
  }

  #undo(): Promise<void> {
    const { store, accounts, merger, wallClock } = this.#dependencies;
    accounts.requireUserId();
    if (lastImportIn(store.facts, wallClock()) === null) throw refusal('no-import-to-undo');
    return merger.undoLastImport();
  }
}
