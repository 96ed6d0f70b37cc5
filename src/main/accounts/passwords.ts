// Making and checking the hashes of passwords and recovery codes.
import { hash, randomBytes, randomInt, scryptSync, timingSafeEqual } from 'node:crypto';

/** One of OWASP's settings for scrypt: 32 MB, in three passes. A hash records its own, so they can be raised. */
export const SCRYPT_COST = { N: 2 ** 15, r: 8, p: 3 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;
const MOST_MEMORY = 256 * 2 ** 20;

/** Crockford's base 32, which leaves out the letters that look like digits. Twenty of these are 100 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE = { groups: 5, groupLength: 4 };

interface KeyOrder {
  readonly password: string;
  /** In base 64, as is the key. */
  readonly salt: string;
  readonly cost: typeof SCRYPT_COST;
}

/**
 * It runs on a worker thread. Node's asynchronous `scrypt` first checks its settings on the caller's thread, and
 * Electron's BoringSSL checks them by doing all the work, which would hold main for 0.4 s.
 */
export function deriveKey({ password, salt, cost }: KeyOrder): string {
  // Keyboards differ in how they compose an accented letter.
  const typed = password.normalize('NFKC');
  return scryptSync(typed, Buffer.from(salt, 'base64'), KEY_BYTES, { ...cost, maxmem: MOST_MEMORY }).toString('base64');
}

export type DeriveKey = (order: KeyOrder) => Promise<string>;

/** A hash is "scrypt$N$r$p$salt$key". */
export async function matchesHash(password: string, stored: string, derive: DeriveKey): Promise<boolean> {
  const [, N, r, p, salt, key] = stored.split('$');
  const derived = await derive({ password, salt, cost: { N: Number(N), r: Number(r), p: Number(p) } });
  return timingSafeEqual(Buffer.from(derived), Buffer.from(key));
}

function newRecoveryCode(): string {
  const group = (): string => Array.from({ length: CODE.groupLength }, () => ALPHABET[randomInt(32)]).join('');
  return Array.from({ length: CODE.groups }, group).join('-');
}

/** Forgives what copying a code by hand does to it. Nobody can search 100 random bits, so the hash need not be slow. */
export function hashRecoveryCode(typed: string): string {
  const characters = typed
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll(/[^\dA-Z]/g, '');
  return hash('sha256', characters.replaceAll('O', '0').replaceAll(/[IL]/g, '1'));
}

/** All are null for no password. */
export interface Secrets {
  readonly hash: string | null;
  readonly recoveryHash: string | null;
  /** To be shown once. */
  readonly recoveryCode: string | null;
}

/** What to store for a password, or for none if it is empty. Each password comes with a new recovery code. */
export async function secretsFor(password: string, derive: DeriveKey): Promise<Secrets> {
  if (password === '') return { hash: null, recoveryHash: null, recoveryCode: null };
  const [recoveryCode, salt, { N, r, p }] = [
    newRecoveryCode(),
    randomBytes(SALT_BYTES).toString('base64'),
    SCRYPT_COST,
  ];
  const key = await derive({ password, salt, cost: SCRYPT_COST });
  return { hash: ['scrypt', N, r, p, salt, key].join('$'), recoveryHash: hashRecoveryCode(recoveryCode), recoveryCode };
}
