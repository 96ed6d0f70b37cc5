import { nameKey } from '../../features/accounts/names.ts';
import type { EarlierRecord } from '../../features/transfer/calls.ts';
import type { ImportedTime } from '../../features/transfer/older-users.ts';
import type { GameId } from '../../games/registry.ts';
import type { Users } from '../accounts/users.ts';
import type { Facts } from '../data/facts.ts';
import { idFrom } from '../data/table.ts';

/** It goes by the name in the older program's file, so a user who has been renamed since is still found. */
const idOf = (gameId: GameId, name: string): number => idFrom('time', gameId, nameKey(name));

export class ImportedTimes {
  readonly #table: Facts['times'];
  readonly #users: Users;

  constructor({ times }: Facts, users: Users) {
    this.#table = times;
    this.#users = users;
  }

  find(gameId: GameId, name: string): ImportedTime | null {
    return this.#table.summaryOf(idOf(gameId, name));
  }

  put(gameId: GameId, name: string, userId: number, ms: number | null): void {
    this.#table.put({ id: idOf(gameId, name), gameId, userId, ms });
  }

  /** Each user's best, the fastest first. */
  list(gameId: GameId): EarlierRecord[] {
    const times = this.#table.all().filter((time) => time.gameId === gameId);
    return this.#users
      .list()
      .map(({ id, name }) => ({
        name,
        ms: Math.min(...times.filter(({ userId }) => userId === id).map(({ ms }) => ms ?? Infinity)),
      }))
      .filter(({ ms }) => ms < Infinity)
      .sort((a, b) => a.ms - b.ms);
  }
}
