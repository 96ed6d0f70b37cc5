import { hash } from 'node:crypto';

/** An id that every computer works out alike. Ids are stored, so this never changes. */
export const idFrom = (...parts: readonly unknown[]): number =>
  1 + Number.parseInt(hash('sha256', JSON.stringify(parts)).slice(0, 13), 16);
