// How a game ends, and what it costs to leave a ranked one early.
import type { Replay } from '../../../games/play.ts';
import { games } from '../../../games/registry.ts';
import { opponentOf, type Seat, SEATS } from '../../../games/seats.ts';
import { type GameRecord, replayRecord, seatOfUser } from '../record.ts';

const MOVES_THAT_COMMIT = 3;

/** From their third move on, a player can no longer get out of a ranked game without a result. */
const isCommitted = ({ startPly }: GameRecord, { steps }: Replay, seat: Seat): boolean =>
  steps.slice(startPly).filter((step) => step.seat === seat).length >= MOVES_THAT_COMMIT;

/** What the board says. A game for points that is drawn with nothing ever scored was no contest, and earns nothing. */
export function outcomeOf({ gameId, unranked }: GameRecord, { start, steps, state }: Replay): Partial<GameRecord> {
  const { winner } = state;
  const hasScored = steps.some((step) => SEATS.some((seat) => step.state.scores[seat] !== start.scores[seat]));
  if (winner === 'draw' && games[gameId].keepsScore && steps.length > 0 && !hasScored)
    return { ending: { how: 'abandoned', winner }, unranked: unranked ?? 'no-contest' };
  return { ending: winner === null ? null : { how: 'played-out', winner } };
}

/** A ranked game that a user walks away from after their third move is a loss. Any other just goes: null. */
export function afterAbandoning(record: GameRecord, userId: number): GameRecord | null {
  const seat = seatOfUser(record.players, userId);
  if (seat === null || record.unranked || !isCommitted(record, replayRecord(record), seat)) return null;
  return { ...record, ending: { how: 'abandoned', winner: opponentOf(seat) } };
}

/** A game that has hardly begun says nothing of its players, so resigning it rates nothing. */
export function afterResigning(record: GameRecord, played: Replay, loser: Seat): GameRecord {
  const hasBegun = SEATS.every((seat) => isCommitted(record, played, seat));
  const unranked = record.unranked ?? (hasBegun ? null : 'early-resignation');
  return { ...record, unranked, ending: { how: 'resigned', winner: opponentOf(loser) } };
}
