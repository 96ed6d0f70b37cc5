import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { message, type Message } from '../../../base/message.ts';
import { LONGEST_STORED_NAME, tidyName } from '../../../features/accounts/names.ts';
import { AVATARS } from '../../../features/accounts/avatars.ts';
import { settingsSchema } from '../../../features/settings/settings.ts';
import { count, flag, instant, json, type Table, text } from './table.ts';

const CUT_NAME_LENGTH = 12;
/** Several times the most that `changeSettings` can add up to. */
const LONGEST_SETTINGS = 1_000_000;
const LONGEST_NAME_KEY = 10_000;
const LEAST_SCRYPT_N = 16;
const MOST_SCRYPT_N = 2 ** 17;
const PASSWORD_HASH = /^scrypt\$(\d+)\$8\$[1-9]\$[\w+/]{22}==\$[\w+/]{43}=$/;

function isPasswordHash(hash: string): boolean {
  const cost = Number(PASSWORD_HASH.exec(hash)?.[1]);
  return cost >= LEAST_SCRYPT_N && cost <= MOST_SCRYPT_N && Number.isInteger(Math.log2(cost));
}

/** The columns that users and kept passwords share. */
export const LOCK = {
  uid: text,
  password_hash: z.string().refine(isPasswordHash).nullable(),
  recovery_hash: z.hash('sha256').nullable(),
  removed_password: flag,
  wrong_tries: count,
  last_wrong_at: instant,
};

export function nameOf(database: Database, userId: unknown): string | Message {
  const query = database.prepare<[unknown], string>(`SELECT substr(name, 1, 200) FROM users WHERE id = ?`);
  return query.pluck().get(userId ?? null) ?? message('stored-somebody');
}

/** Every column has a blank, so a user is never set aside, and their games with them. */
export const USERS: Table = {
  columns: {
    ...LOCK,
    name: text.max(LONGEST_STORED_NAME),
    avatar: z.enum(AVATARS),
    name_key: z.string().max(LONGEST_NAME_KEY),
    settings: z.string().max(LONGEST_SETTINGS).pipe(json(settingsSchema.partial().loose())),
    created_at: instant,
    deleted_at: instant.nullable(),
    gone_ms: count,
    doubted_ms: count,
    counted_at: instant.nullable(),
  },
  blanks({ id, name, created_at }) {
    const cut = tidyName(String(name).slice(0, CUT_NAME_LENGTH));
    return {
      uid: [id, created_at].join('-'),
      name: cut.ok ? cut.value : `#${String(id)}`,
      name_key: `#${String(id)}`,
      avatar: AVATARS[0],
      settings: '{}',
      password_hash: null,
      recovery_hash: null,
      removed_password: 0,
      wrong_tries: 0,
      last_wrong_at: 0,
      created_at: 0,
      deleted_at: null,
      gone_ms: 0,
      doubted_ms: 0,
      counted_at: null,
    };
  },
  atStart: 'true',
  describe({ id }, database, faults) {
    const name = nameOf(database, id);
    if (faults.includes('password_hash')) return message('stored-password', { name });
    if (faults.includes('recovery_hash')) return message('stored-recovery-code', { name });
    return message(faults.includes('settings') ? 'stored-settings' : 'stored-account', { name });
  },
  warn: ({ name, password_hash }, faults) =>
    faults.includes('password_hash') && password_hash === null
      ? message('password-lost', { name: String(name) })
      : null,
};
