import { hash, randomInt } from 'node:crypto';
import type { Hashes } from '../data/credentials.ts';
import { hashPassword } from './passwords.ts';

/** Crockford's base 32, which leaves out the letters that look like digits. Twenty of these are 100 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const GROUPS = 5;
const GROUP_LENGTH = 4;

function newRecoveryCode(): string {
  const group = (): string => Array.from({ length: GROUP_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return Array.from({ length: GROUPS }, group).join('-');
}

/** Forgives what copying a code by hand does to it. Nobody can search 100 random bits, so the hash need not be slow. */
export function hashRecoveryCode(typed: string): string {
  const characters = typed
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll(/[^\dA-Z]/g, '');
  return hash('sha256', characters.replaceAll('O', '0').replaceAll(/[IL]/g, '1'));
}

export interface Secrets {
  readonly hashes: Hashes;
  /** To be shown once. Null with no password. */
  readonly recoveryCode: string | null;
}

/** What to store for a password, or for none if it is empty. Each password comes with a new recovery code. */
export async function secretsFor(password: string): Promise<Secrets> {
  if (password === '') return { hashes: { password: null, recoveryCode: null }, recoveryCode: null };
  const recoveryCode = newRecoveryCode();
  return {
    hashes: { password: await hashPassword(password), recoveryCode: hashRecoveryCode(recoveryCode) },
    recoveryCode,
  };
}
