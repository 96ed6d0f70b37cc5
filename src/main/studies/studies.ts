import type { StoredStudy } from '../../features/studies/annotated-game.ts';
import { bar } from '../data/erasing.ts';
import type { Facts } from '../data/facts.ts';
import type { Fact } from '../data/table.ts';
import { originalOf, type Version } from '../data/versions.ts';

type StoredVersion = StoredStudy & Version;

/** The games that users have worked on. */
export class Studies {
  readonly #facts: Facts;
  /** The version that the page is working on, by the id that it knows. A file may have brought another meanwhile. */
  readonly #opened = new Map<number, StoredVersion>();

  constructor(facts: Facts) {
    this.#facts = facts;
  }

  get(id: number): StoredStudy | null {
    return this.#facts.studies.get(id);
  }

  /** Whatever is then put under this id follows from this version. */
  noteOpened(id: number): void {
    const study = this.#facts.studies.get(id);
    if (study) this.#opened.set(id, study);
  }

  /** The one changed last comes first. */
  ofUser(userId: number): Omit<StoredStudy, 'game'>[] {
    const own = this.#facts.studies.all().filter((study) => study.userId === userId);
    return own.sort((a, b) => b.updatedAt - a.updatedAt);
  }

  /** Each is read only when its turn comes. */
  *read(summaries: readonly Fact[]): Generator<StoredStudy> {
    for (const study of summaries.values().map(({ id }) => this.get(id))) if (study) yield study;
  }

  /** A change that came from another computer in the meantime stays, as a second study. */
  put(study: StoredStudy): void {
    const { studies } = this.#facts;
    const version = studies.following(this.#opened.get(study.id) ?? studies.get(study.id), study);
    this.#facts.atomically(() => studies.apply(studies.changesToTake(version)));
    this.#opened.set(study.id, version);
  }

  remove(id: number): void {
    const study = this.#facts.studies.get(id);
    if (!study) return;
    const isOnlyVersion = this.#facts.studies.versionsOf(originalOf(study)).length === 1;
    this.#facts.atomically(() => {
      bar(this.#facts, originalOf(study), isOnlyVersion ? '' : study.history);
      this.#facts.studies.remove(id);
    });
    this.#opened.delete(id);
  }
}
