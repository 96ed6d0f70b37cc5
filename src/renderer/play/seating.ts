import { type Player, seatsOfPeople } from '../../features/play/record.ts';
import type { Pair } from '../../games/seats.ts';

/** The ways to play, in order of how many people take part. */
const MODES = ['watch', 'computer', 'friend'] as const;
export type Mode = (typeof MODES)[number];

export const modeOf = (players: Pair<Player>): Mode => MODES[seatsOfPeople(players).length];

export const computer = (rung: number): Player => ({ kind: 'computer', strength: { rung } });
export const user = (userId: number): Player => ({ kind: 'user', userId });
export const GUEST: Player = { kind: 'guest' };
export const guestNamed = (typed: string): Player => (typed.trim() ? { kind: 'guest', name: typed } : GUEST);
