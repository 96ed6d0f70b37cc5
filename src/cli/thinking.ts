import { randomInt } from 'node:crypto';
import type { Strength } from '../games/levels.ts';
import { Deadline } from '../games/search/deadline.ts';

export const randomSeed = (): number => randomInt(2 ** 32);

/** Only Master plays to a clock. The others finish their fixed depth or nodes, to be the same on every computer. */
export const deadlineFor = ({ level }: Strength, masterMs: number): Deadline =>
  new Deadline(level === 'master' ? masterMs : Infinity);
