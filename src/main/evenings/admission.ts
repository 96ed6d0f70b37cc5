import type { SavedEvening } from '../data/evenings.ts';

/** A password outlasts a restart, but must not let others play in a user's name on another day. */
const ADMISSION_MS = 12 * 3_600_000;

/** Those of `entrants` who are users, and gave their password too long ago. */
export function lapsedAdmissions(
  evening: SavedEvening,
  entrants: readonly number[],
  now: number,
): { entrant: number; userId: number }[] {
  return entrants.flatMap((entrant) => {
    const { player, admittedAt } = evening.entrants[entrant];
    const hasLapsed = Math.abs(now - admittedAt) > ADMISSION_MS;
    return player.kind === 'user' && hasLapsed ? [{ entrant, userId: player.userId }] : [];
  });
}
