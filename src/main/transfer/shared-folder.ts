// Each computer keeps its own export in the folder, and merges the others'. No two ever write one file.
import { randomBytes } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { message, type Message } from '../../base/message.ts';
import { refusal } from '../../base/result.ts';
import { SerialQueue } from '../../base/serial-queue.ts';
import type { Publish } from '../../features/contract.ts';
import { COPY_EXTENSION, type SharedFolderStatus } from '../../features/transfer/calls.ts';
import type { Unfit } from '../data/copies.ts';
import type { DataFolder } from '../data/data-folder.ts';
import { SHARED_TABLES } from '../data/facts.ts';
import { codeOf } from '../faults/causes.ts';
import type { Surroundings } from '../surroundings.ts';
import type { Merger } from './merger.ts';

const WRITE_AFTER_MS = 30_000;
const WAIT_AT_QUIT_MS = 5000;

/** A program that syncs folders may add to a name, when it keeps two versions of a file. */
const SHARED_NAME = new RegExp(String.raw`^Parlour .*\([\da-f]{8}\).*\.${COPY_EXTENSION}$`);

const newSharedName = (): string =>
  `Parlour ${hostname().replaceAll(/[^\w-]/g, '-')} (${randomBytes(4).toString('hex')}).${COPY_EXTENSION}`;

async function stampOf(file: string): Promise<string> {
  const { size, mtimeMs } = await stat(file);
  return `${size} ${mtimeMs}`;
}

interface SharedFolderDependencies extends Pick<Surroundings, 'wallClock' | 'pause'> {
  readonly data: DataFolder;
  readonly merger: Merger;
  readonly publish: Publish;
}

export class SharedFolder {
  readonly #dependencies: SharedFolderDependencies;
  readonly #queue = new SerialQueue();
  /** Each file as it was when it was last read, and what kept it from being merged. */
  readonly #seen = new Map<string, { readonly stamp: string; readonly hindrance?: Unfit | 'namesakes' }>();
  #problem: Message | null = null;
  #hasChanged = true;
  #nextSync: Promise<void> | null = null;
  #isTimerRunning = false;
  #isClosed = false;

  constructor(dependencies: SharedFolderDependencies) {
    this.#dependencies = dependencies;
    for (const name of SHARED_TABLES) dependencies.data.facts.table(name).changes.add(() => void this.#afterChange());
  }

  get status(): SharedFolderStatus | null {
    const { sharedFolder: folder, sharedAt = null } = this.#dependencies.data.facts.notes;
    if (folder === undefined) return null;
    const seen = [...this.#seen];
    const unfit = seen.flatMap(([file, { hindrance = 'namesakes' }]) =>
      hindrance === 'namesakes'
        ? []
        : message(hindrance === 'newer' ? 'shared-file-newer' : 'shared-file-unfit', { file }),
    );
    const waitingFiles = seen.filter(([, { hindrance }]) => hindrance === 'namesakes').map(([file]) => file);
    return { folder, succeededAt: sharedAt, problems: this.#problem ? [this.#problem] : unfit, waitingFiles };
  }

  pathOfWaiting(fileName: string): string {
    const { status } = this;
    if (!status?.waitingFiles.includes(fileName)) throw refusal('not-a-file');
    return join(status.folder, fileName);
  }

  /** With no folder, it stops. The files that are there stay. */
  use(folder: string | undefined): void {
    const { facts } = this.#dependencies.data;
    facts.note({ sharedFolder: folder, sharedName: facts.notes.sharedName ?? newSharedName(), sharedAt: undefined });
    this.#seen.clear();
    this.#problem = null;
    void this.sync();
  }

  /** It never rejects: what goes wrong is a line in `status`. */
  sync(): Promise<void> {
    return (this.#nextSync ??= this.#queue.run(async () => {
      this.#nextSync = null;
      if (this.#isClosed) return;
      this.#problem = await this.#exchange().then(
        () => null,
        (error: unknown) => message(codeOf(error) === 'ENOENT' ? 'shared-folder-missing' : 'shared-folder-failed'),
      );
      this.#dependencies.publish('dataStatusChanged', null);
    }));
  }

  /** A folder that does not answer keeps nobody from quitting. */
  async close(): Promise<void> {
    if (this.#hasChanged || this.#nextSync) void this.sync();
    await Promise.race([this.#queue.run(() => {}), setTimeout(WAIT_AT_QUIT_MS, null, { ref: false })]);
    this.#isClosed = true;
  }

  async #afterChange(): Promise<void> {
    this.#hasChanged = true;
    if (this.#isTimerRunning || !this.status) return;
    this.#isTimerRunning = true;
    await this.#dependencies.pause(WRITE_AFTER_MS);
    this.#isTimerRunning = false;
    if (this.#hasChanged) await this.sync();
  }

  async #exchange(): Promise<void> {
    const { data, wallClock } = this.#dependencies;
    const { sharedFolder: folder, sharedName } = data.facts.notes;
    if (folder === undefined || sharedName === undefined) return;
    const all = await readdir(folder);
    const names = all.filter((name) => SHARED_NAME.test(name));
    for (const name of this.#seen.keys()) if (!names.includes(name)) this.#seen.delete(name);
    const ownStamp = this.#seen.get(sharedName)?.stamp;
    // Its own is read too, since it may hold what this computer has lost.
    for (const name of names) await this.#takeIn(folder, name);

    const own = this.#seen.get(sharedName);
    if (own?.hindrance !== 'newer' && (this.#hasChanged || !own || own.stamp !== ownStamp)) {
      const target = join(folder, sharedName);
      this.#hasChanged = false;
      this.#seen.delete(sharedName);
      await data.exportTo(target);
      this.#seen.set(sharedName, { stamp: await stampOf(target) });
      const halfMade = all.filter((name) => name.startsWith(`${sharedName}.tmp-`));
      await Promise.allSettled(halfMade.map((name) => rm(join(folder, name))));
    }
    if (this.#seen.values().every(({ hindrance }) => !hindrance)) data.facts.note({ sharedAt: wallClock() });
  }

  async #takeIn(folder: string, name: string): Promise<void> {
    const { merger } = this.#dependencies;
    const [file, seen] = [join(folder, name), this.#seen.get(name)];
    const stamp = await stampOf(file);
    if (seen?.stamp === stamp && [undefined, 'newer'].includes(seen.hindrance)) return;
    const news = await merger.findNews(file).catch(() => 'damaged' as const);
    if (typeof news === 'string') this.#seen.set(name, { stamp, hindrance: news });
    else if (merger.namesakesIn(news).size > 0) this.#seen.set(name, { stamp, hindrance: 'namesakes' });
    else await merger.take(news).then(() => this.#seen.set(name, { stamp }));
  }
}
