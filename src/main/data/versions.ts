// A game, a study or an evening can be changed on two computers. Its history tells a later version from a rival one.
import { hash } from 'node:crypto';
import { z } from 'zod';
import { idSchema } from '../../features/schemas.ts';
import { type Fact, idFrom, Table, type TableOptions } from './table.ts';

const MARK_LENGTH = 4;

export interface Version {
  /** A mark for each change so far, so a version that follows from another has a history that starts with the other's. */
  readonly history: string;
  /** Where versions are rivals, one keeps the id, and the others are stored as copies of it. */
  readonly copyOf?: number;
}

export const versionShape = { history: z.string(), copyOf: idSchema.optional() };

export type Unversioned<Whole> = Omit<Whole, keyof Version>;

/** It follows from the content, so two computers that make the same change still agree. */
export const markOf = (content: unknown): string =>
  hash('sha256', JSON.stringify(content), 'base64url').slice(0, MARK_LENGTH);

/** The id that all the versions of a fact share. */
export const originalOf = ({ id, copyOf }: Fact & Pick<Version, 'copyOf'>): number => copyOf ?? id;

/** Each rival is named by where it parts from the one before it, so it keeps its id as it goes on. */
function withIds<Whole extends Fact & Version>(rivals: readonly Whole[]): Whole[] {
  return rivals
    .toSorted((a, b) => (a.history < b.history ? -1 : 1))
    .map((version, index, sorted) => {
      const [original, { copyOf: _, ...rest }] = [originalOf(version), version];
      if (index === 0) return { ...rest, id: original } as Whole;
      let length = MARK_LENGTH;
      while (sorted[index - 1].history.startsWith(version.history.slice(0, length))) length += MARK_LENGTH;
      return { ...version, id: idFrom(original, version.history.slice(0, length)), copyOf: original };
    });
}

interface VersionedOptions<Whole, Bulky> extends TableOptions<Whole, Bulky> {
  /** The part of a fact that makes a new version when it changes. */
  readonly contentOf: (fact: Unversioned<Whole>) => unknown;
  /** Of two with the same history, the one for which this is greater is kept. */
  readonly freshnessOf: (fact: Whole) => number;
}

export class VersionedTable<Whole extends Fact & Version, Bulky extends keyof Whole = never> extends Table<
  Whole,
  Bulky
> {
  readonly #options: VersionedOptions<Whole, Bulky>;
  readonly #copies = this.derive(
    () => (this.all() as unknown as Whole[]).filter(({ copyOf }) => copyOf),
    (summary) => 'copyOf' in summary,
  );

  constructor(options: VersionedOptions<Whole, Bulky>) {
    super(options);
    this.#options = options;
  }

  /** Stores a change that was made on this computer. */
  save(changed: Unversioned<Whole> & Fact): void {
    this.put(this.following(this.get(changed.id), changed));
  }

  /** `changed`, as the version that comes after `earlier`. */
  following(earlier: Whole | null, changed: Unversioned<Whole>): Whole {
    const mark = markOf(this.#options.contentOf(changed));
    const isSame = earlier !== null && mark === markOf(this.#options.contentOf(earlier));
    return { ...changed, history: (earlier?.history ?? '') + (isSame ? '' : mark), copyOf: earlier?.copyOf } as Whole;
  }

  versionsOf(original: number): Whole[] {
    const copies = this.#copies().filter(({ copyOf }) => copyOf === original);
    return [original, ...copies.map(({ id }) => id)].flatMap((id) => this.get(id) ?? []);
  }

  /** What taking a version in would store, by id. Only versions that it follows from go. */
  changesToTake(incoming: Whole): Map<number, Whole | null> {
    const { freshnessOf } = this.#options;
    const here = this.versionsOf(originalOf(incoming));
    const isOutdated = here.some((version) =>
      version.history === incoming.history
        ? freshnessOf(version) >= freshnessOf(incoming)
        : version.history.startsWith(incoming.history),
    );
    if (isOutdated) return new Map();
    const kept = withIds([incoming, ...here.filter(({ history }) => !incoming.history.startsWith(history))]);
    return new Map([...here.map(({ id }) => [id, null] as const), ...kept.map((each) => [each.id, each] as const)]);
  }
}
