import { randomInt } from 'node:crypto';

export const randomSeed = (): number => randomInt(2 ** 32);
