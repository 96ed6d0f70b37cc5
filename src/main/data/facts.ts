// All that parlour.db holds. Everything else that Parlour shows is worked out from these.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import {
  type StoredAccount,
  storedAccountSchema,
  type StoredPassword,
  storedPasswordSchema,
  type StoredUser,
  storedUserSchema,
} from '../../features/accounts/stored-user.ts';
import { type StoredEvening, storedEveningSchema } from '../../features/evenings/stored-evening.ts';
import {
  BULK_OF_GAME,
  type BulkOfGame,
  type StoredGame,
  storedGameSchema,
} from '../../features/history/stored-game.ts';
import { idSchema } from '../../features/schemas.ts';
import { annotatedGameSchema, type StoredStudy, storedStudySchema } from '../../features/studies/annotated-game.ts';
import { type ImportedTime, importedTimeSchema } from '../../features/transfer/older-users.ts';
import { type StoredCard, storedCardSchema } from '../puzzles/stored-card.ts';
import { type Fact, type Row, Table, type TableOptions } from './table.ts';
import { type Version, VersionedTable, versionShape } from './versions.ts';

/** These go into an export. They are merged in this order, so a game never comes before its players. */
export const SHARED_TABLES = ['accounts', 'users', 'games', 'evenings', 'studies', 'cards', 'times'] as const;
/** These belong to this computer. Only its backups hold them. */
export const LOCAL_TABLES = ['passwords', 'erased', 'imported', 'computer'] as const;
export const TABLES = [...SHARED_TABLES, ...LOCAL_TABLES];

export type TableName = (typeof TABLES)[number];

export interface DamagedRow {
  readonly table: TableName;
  readonly id: number;
}

/** A user or a study that no file brings back. It bars the versions that come before or after any of `histories`. */
const erasedSchema = z.strictObject({ id: idSchema, histories: z.array(z.string()) });

/** What a part of the last import changed, so that it can be undone. */
const importedSchema = z.strictObject({
  id: idSchema,
  fileName: z.string(),
  importedAt: z.int(),
  changes: z.array(
    z.strictObject({
      table: z.enum(TABLES),
      rows: z.array(z.strictObject({ id: idSchema, before: z.unknown(), checksums: z.string() })),
    }),
  ),
});

/** The one row of notes about this computer. */
const computerSchema = z.strictObject({
  id: z.literal(1),
  /** The number of the latest backup that was begun. A database that knows of none so late has lost something. */
  lastBackup: z.int().optional(),
  sharedFolder: z.string().optional(),
  /** This computer's file in the shared folder. */
  sharedName: z.string().optional(),
  sharedAt: z.int().optional(),
});

export type Imported = z.infer<typeof importedSchema>;
type Notes = Omit<z.infer<typeof computerSchema>, 'id'>;

export class Facts {
  readonly users: Table<StoredUser>;
  readonly accounts: Table<StoredAccount>;
  readonly games: VersionedTable<StoredGame & Version, BulkOfGame | 'history'>;
  readonly evenings: VersionedTable<StoredEvening & Version>;
  readonly studies: VersionedTable<StoredStudy & Version, 'game' | 'history'>;
  readonly cards: Table<StoredCard>;
  readonly times: Table<ImportedTime>;
  readonly passwords: Table<StoredPassword>;
  readonly erased: Table<z.infer<typeof erasedSchema>>;
  readonly imported: Table<Imported, 'changes'>;
  readonly computer: Table<z.infer<typeof computerSchema>>;
  readonly database: Database;

  constructor(database: Database, onDamage: (rows: readonly DamagedRow[]) => void = () => {}) {
    const named = (name: TableName): Omit<TableOptions<Fact, never>, 'schema'> => ({
      database,
      name,
      onDamage: (ids) => onDamage(ids.map((id) => ({ table: name, id }))),
    });
    const versioned = z.strictObject(versionShape);
    this.database = database;
    this.users = new Table({ ...named('users'), schema: storedUserSchema });
    this.accounts = new Table({ ...named('accounts'), schema: storedAccountSchema });
    this.games = new VersionedTable<StoredGame & Version, BulkOfGame | 'history'>({
      ...named('games'),
      schema: storedGameSchema.extend(versionShape),
      bulky: [...BULK_OF_GAME, 'history'],
      contentOf: ({ moves, ending, unranked, isDropped }) => [
        moves.map(({ move }) => move),
        ending,
        unranked,
        isDropped,
      ],
      // Erasing a user settles the ratings of their games, and leaves the dates as they are.
      freshnessOf: ({ updatedAt, result }) => updatedAt + (result?.settled ? 0.5 : 0),
    });
    this.evenings = new VersionedTable({
      ...named('evenings'),
      schema: z.intersection(storedEveningSchema, versioned),
      contentOf: ({ entrants, meetings, declaredChampion }) => [entrants, meetings, declaredChampion],
      freshnessOf: () => 0,
    });
    this.studies = new VersionedTable({
      ...named('studies'),
      schema: storedStudySchema.extend(versionShape),
      bulky: ['game', 'history'],
      contentOf: ({ game }) => annotatedGameSchema.parse(game),
      freshnessOf: ({ updatedAt }) => updatedAt,
    });
    this.cards = new Table({ ...named('cards'), schema: storedCardSchema });
    this.times = new Table({ ...named('times'), schema: importedTimeSchema });
    this.passwords = new Table({ ...named('passwords'), schema: storedPasswordSchema });
    this.erased = new Table({ ...named('erased'), schema: erasedSchema });
    this.imported = new Table({ ...named('imported'), schema: importedSchema, bulky: ['changes'] });
    this.computer = new Table({ ...named('computer'), schema: computerSchema });
  }

  /** For work that is the same for every kind of fact. */
  table(name: TableName): Table<Fact> {
    return this[name] as unknown as Table<Fact>;
  }

  /** As they are stored, sound or not. Nothing may be written until the last has been read. */
  rowsOf(name: TableName): IterableIterator<Row> {
    return this.database.prepare<[], Row>(`SELECT * FROM ${name}`).iterate();
  }

  rowsThatFail(check: (row: Row, table: Table<Fact>) => unknown): DamagedRow[] {
    return TABLES.flatMap((table) => {
      const failing = Iterator.from(this.rowsOf(table)).filter((row) => !check(row, this.table(table)));
      return failing.map(({ id }) => ({ table, id })).toArray();
    });
  }

  get notes(): Notes {
    return this.computer.summaryOf(1) ?? {};
  }

  note(change: Notes): void {
    this.computer.put({ ...this.notes, ...change, id: 1 });
  }

  /** All of `change` is stored, or none of it. */
  atomically<Value>(change: () => Value): Value {
    try {
      return this.database.transaction(change)();
    } catch (error) {
      for (const name of TABLES) this[name].forget();
      throw error;
    }
  }
}
