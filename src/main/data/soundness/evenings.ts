import { message } from '../../../base/message.ts';
import { storedEveningSchema } from '../../../features/evenings/stored-evening.ts';
import { json, type Table } from './table.ts';

export const EVENINGS: Table = {
  columns: { document: json(storedEveningSchema) },
  describe: () => message('evening-stored'),
};
