import { message, type Message } from '../base/message.ts';

/** The computer's levels, weakest first. */
export const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** How well a computer plays: as a named level, or as a rung of the ladder between two of them. */
export type Strength =
  { readonly level: Level; readonly rung?: undefined } | { readonly level?: undefined; readonly rung: number };

/** As files and the terminal name it. The window has the cast's names. */
export const nameOfComputer = ({ level, rung }: Strength): Message =>
  level ? message(`level-${level}`) : message('rung-name', { rung });

/** How long Master thinks unless told otherwise. The other levels search a fixed depth instead. */
export const MASTER_THINKING_MS = 1000;
