/** The computer's levels, weakest first. */
export const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** How well a computer plays. It is an object so that it can grow past the named levels. */
export interface Strength {
  readonly level: Level;
}

/** How long Master thinks unless told otherwise. The other levels search a fixed depth instead. */
export const MASTER_THINKING_MS = 1000;
