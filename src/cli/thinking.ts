import { randomInt } from 'node:crypto';
import type { Level } from '../games/levels.ts';
import { Deadline } from '../games/search/deadline.ts';

export const randomSeed = (): number => randomInt(2 ** 32);

/** Only Master plays to a clock. The other levels finish their fixed depth, to be the same on every computer. */
export const deadlineFor = (level: Level, masterMs: number): Deadline =>
  new Deadline(level === 'master' ? masterMs : Infinity);
