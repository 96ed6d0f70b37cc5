import { TranspositionTable } from '../../search/transposition-table.ts';

/** 16 MB. */
const TABLE_BITS = 20;

/** One engine's transposition table, taken when it is first needed. */
export class Tables {
  #table: TranspositionTable | undefined;

  /** Emptied, so that no answer depends on an earlier one. */
  emptied(): TranspositionTable {
    this.#table?.clear();
    return (this.#table ??= new TranspositionTable(TABLE_BITS));
  }
}
