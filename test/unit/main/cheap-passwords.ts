import { SCRYPT_COST } from '../../../src/main/accounts/passwords.ts';

/** What the app hashes with. Tests run the same scrypt at a cost that takes no time. */
export const REAL_COST = { ...SCRYPT_COST };
Object.assign(SCRYPT_COST, { N: 16, p: 1 });
