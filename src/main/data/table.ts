import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { Database, Statement } from 'better-sqlite3';
import { z } from 'zod';
import { Listeners } from '../../base/listeners.ts';

/** An id that every computer works out alike. Ids are stored, so this never changes. */
export const idFrom = (...parts: readonly unknown[]): number =>
  1 + Number.parseInt(hash('sha256', JSON.stringify(parts)).slice(0, 13), 16);

export interface Fact {
  readonly id: number;
}

/** A fact as it is stored: two pieces of JSON, each with its CRC-32. */
export interface Row {
  readonly id: number;
  readonly head_checksum: number;
  readonly body_checksum: number;
  readonly head: string;
  readonly body: string;
}

export interface TableOptions<Whole, Bulky> {
  readonly database: Database;
  readonly name: string;
  readonly schema: z.ZodType<Whole>;
  /** The fields that go in the body, which is read only when the whole fact is asked for. The rest is its summary. */
  readonly bulky?: readonly Bulky[];
  /** Hears of rows that fail their checksums. Unless it puts them back, they read as absent. */
  readonly onDamage: (ids: readonly number[]) => void;
}

const hasSoundHead = (id: number, checksum: number, head: unknown): boolean =>
  typeof head === 'string' && crc32(head) === checksum && head.startsWith(`{"id":${id},`);

export const isSound = ({ id, head_checksum, body_checksum, head, body }: Row): boolean =>
  hasSoundHead(id, head_checksum, head) && typeof body === 'string' && crc32(body) === body_checksum;

export const factIn = ({ head, body }: Row): Fact => ({
  ...(JSON.parse(head) as Fact),
  ...(JSON.parse(body) as object),
});

/** Facts of one kind, by id. Their summaries are read once, when first needed, and then kept in memory. */
export class Table<Whole extends Fact, Bulky extends keyof Whole = never> {
  /** Told of each fact that is put, and with null of one that is removed. */
  readonly changes = new Listeners<Whole | null>();
  readonly #options: TableOptions<Whole, Bulky>;
  readonly #select: Statement<[number], Row>;
  readonly #replace: Statement<[number, number, number, string, string]>;
  /** Told of a summary that has come or gone, and with null that any may have. */
  readonly #staleness = new Listeners<Omit<Whole, Bulky> | null>();
  #summaries: Map<number, Omit<Whole, Bulky>> | null = null;

  constructor(options: TableOptions<Whole, Bulky>) {
    this.#options = options;
    this.#select = options.database.prepare(`SELECT * FROM ${options.name} WHERE id = ?`);
    this.#replace = options.database.prepare(`REPLACE INTO ${options.name} VALUES (?, ?, ?, ?, ?)`);
  }

  summaryOf(id: number): Omit<Whole, Bulky> | null {
    return this.#readSummaries().get(id) ?? null;
  }

  /** In no order. */
  all(): Omit<Whole, Bulky>[] {
    return [...this.#readSummaries().values()];
  }

  get(id: number): Whole | null {
    let row = this.rowOf(id);
    if (row && !isSound(row)) {
      this.#options.onDamage([id]);
      row = this.rowOf(id);
    }
    return row && isSound(row) ? (factIn(row) as Whole) : null;
  }

  /** As it is stored, sound or not. */
  rowOf(id: number): Row | undefined {
    return this.#select.get(id);
  }

  /** It changes whenever the fact does. */
  checksumsOf(id: number): string {
    const row = this.rowOf(id);
    return row ? `${row.head_checksum} ${row.body_checksum}` : '';
  }

  /** Null unless the row is sound, and holds a fact of this table's shape. */
  parse(row: Row): Whole | null {
    return (isSound(row) && this.#options.schema.safeParse(factIn(row)).data) || null;
  }

  put(fact: Whole): void {
    const { schema, bulky = [] } = this.#options;
    const fields = Object.entries({ id: fact.id, ...(schema.parse(fact) as object) });
    const [head, body] = [false, true].map((isBulky) =>
      JSON.stringify(Object.fromEntries(fields.filter(([key]) => bulky.includes(key as Bulky) === isBulky))),
    );
    this.#replace.run(fact.id, crc32(head), crc32(body), head, body);
    this.#remember(fact.id, JSON.parse(head) as Omit<Whole, Bulky>);
    this.changes.tell(fact);
  }

  remove(id: number): void {
    this.#options.database.prepare(`DELETE FROM ${this.#options.name} WHERE id = ?`).run(id);
    this.#remember(id, null);
    this.changes.tell(null);
  }

  /** Null removes. */
  apply(changes: ReadonlyMap<number, Whole | null>): void {
    for (const [id, fact] of changes) {
      if (fact) this.put(fact);
      else this.remove(id);
    }
  }

  /** Gives a function that works something out from this table, and again only after a change to a fact that `matters`. */
  derive<Value extends object>(
    workOut: () => Value,
    matters: (summary: Omit<Whole, Bulky>) => unknown = () => true,
  ): () => Value {
    let value: Value | null = null;
    this.#staleness.add((summary) => {
      if (!summary || matters(summary)) value = null;
    });
    return () => (value ??= workOut());
  }

  /** After a rollback, what is in memory may no longer be true. */
  forget(): void {
    this.#summaries = null;
    this.#staleness.tell(null);
  }

  #remember(id: number, summary: Omit<Whole, Bulky> | null): void {
    for (const each of [this.#summaries?.get(id), summary]) if (each) this.#staleness.tell(each);
    if (summary) this.#summaries?.set(id, summary);
    else this.#summaries?.delete(id);
  }

  #readSummaries(): Map<number, Omit<Whole, Bulky>> {
    if (this.#summaries) return this.#summaries;
    const { database, name, onDamage } = this.#options;
    const heads = database.prepare<[], [number, number, string]>(`SELECT id, head_checksum, head FROM ${name}`);
    const summaries = new Map<number, Omit<Whole, Bulky>>();
    const damaged = [];
    for (const [id, checksum, head] of heads.raw().all()) {
      if (hasSoundHead(id, checksum, head)) summaries.set(id, JSON.parse(head) as Omit<Whole, Bulky>);
      else damaged.push(id);
    }
    this.#summaries = summaries;
    if (damaged.length > 0) onDamage(damaged);
    return summaries;
  }
}
