import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

// One of OWASP's settings for scrypt: 32 MB, in three passes. A hash records its own, so they can be raised.
export const SCRYPT_COST = { N: 2 ** 15, r: 8, p: 3 };
const SALT_BYTES = 16;
const KEY_BYTES = 32;
const MOST_MEMORY = 256 * 2 ** 20;

/**
 * Node's asynchronous `scrypt` first checks its settings on the caller's thread, and Electron's BoringSSL checks them by
 * doing all the work. That would hold main for 0.4 s, so the key is derived on a thread of its own.
 */
const DERIVE_ON_THREAD = `
  const { parentPort, workerData } = require('node:worker_threads');
  parentPort.postMessage(require('node:crypto').scryptSync(...workerData));`;

async function derive(password: string, salt: Buffer, cost: typeof SCRYPT_COST): Promise<Buffer> {
  // Keyboards differ in how they compose an accented letter.
  const workerData = [password.normalize('NFKC'), salt, KEY_BYTES, { ...cost, maxmem: MOST_MEMORY }];
  const [key] = (await once(new Worker(DERIVE_ON_THREAD, { eval: true, workerData }), 'message')) as [Uint8Array];
  return Buffer.from(key);
}

/** "scrypt$N$r$p$salt$key". */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const key = await derive(password, salt, SCRYPT_COST);
  return ['scrypt', SCRYPT_COST.N, SCRYPT_COST.r, SCRYPT_COST.p, salt.toString('base64'), key.toString('base64')].join(
    '$',
  );
}

export async function matchesHash(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64'), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64'));
}
