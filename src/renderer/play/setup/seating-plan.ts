import type { User } from '../../../features/accounts/calls.ts';
import type { Player } from '../../../features/play/record.ts';
import { rungOf } from '../../../games/ladder.ts';
import { games, type GameId } from '../../../games/registry.ts';
import type { Pair } from '../../../games/seats.ts';
import { computer, guestNamed, modeOf, user, type Mode } from '../seating.ts';

/** The set-up screen's answers about who plays. It keeps those of the other modes too, for switching back. */
export interface SeatingPlan {
  readonly mode: Mode;
  /** The opponent's rung, then the second computer's when watching. */
  readonly rungs: Pair<number>;
  /** Null for a guest. */
  readonly friendId: number | null;
  /** Whether that guest plays by message. */
  readonly isFarAway?: boolean;
  /** As it is typed. It may be empty. */
  readonly guestName: string;
  readonly movesFirst: boolean;
}

/** The plan that seated `last`, as far as its users still exist; or a first-timer's. */
export function planFrom(
  gameId: GameId,
  last: Pair<Player> | undefined,
  myId: number,
  users: readonly User[],
): SeatingPlan {
  const players = last ?? [user(myId), computer(1)];
  const { ladder } = games[gameId];
  const rungs = players.flatMap((player) => (player.kind === 'computer' ? rungOf(ladder, player.strength) : []));
  const isSeated = (id: number, player: Player): boolean => player.kind === 'user' && player.userId === id;
  return {
    mode: modeOf(players),
    rungs: [rungs[0] ?? 1, rungs[1] ?? ladder.levels.hard],
    friendId: users.find(({ id }) => id !== myId && players.some((player) => isSeated(id, player)))?.id ?? null,
    guestName: players.find((player) => player.kind === 'guest')?.name ?? '',
    movesFirst: !isSeated(myId, players[1]),
  };
}

export const isByMessage = ({ mode, isFarAway = false }: SeatingPlan): boolean => mode === 'friend' && isFarAway;

export function playersFrom({ mode, rungs, friendId, guestName, movesFirst }: SeatingPlan, myId: number): Pair<Player> {
  if (mode === 'watch') return [computer(rungs[0]), computer(rungs[1])];
  const friend = friendId === null ? guestNamed(guestName) : user(friendId);
  const opponent = mode === 'friend' ? friend : computer(rungs[0]);
  return movesFirst ? [user(myId), opponent] : [opponent, user(myId)];
}
