import { Table } from '../../search/table.ts';

const TABLE_BITS = 20;

let table: Table | undefined;

/** The engine's one table, taken when first needed, and emptied so that no answer depends on an earlier one. */
export function emptyTable(): Table {
  table?.clear();
  return (table ??= new Table(TABLE_BITS));
}
