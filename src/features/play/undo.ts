import type { Replay } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import { type GameRecord, seatsOfPeople, stateAfter } from './record.ts';

/**
 * How many moves stay after an undo, or null if there is nothing to undo. Between two people it takes back the last
 * move that one of them made; against the computer it goes back to the person's last turn that had a choice. With a
 * handicap it takes back the weaker player's last move, and all that came after. Of a game that ended early it takes back only the ending.
 */
export function undoPoint(
  { gameId, players, handicap, ending, startPly, isEvenStart }: GameRecord,
  played: Replay,
): number | null {
  const people = seatsOfPeople(players);
  if (ending && played.state.turn !== null && people.length > 0) return played.steps.length;
  const { rules } = games[gameId];
  const ply = played.steps.findLastIndex(({ seat }, index) => {
    const before = stateAfter(played, index);
    if (!people.includes(seat) || rules.automaticMove?.(before)) return false;
    if (handicap) return seat === handicap.seat;
    return people.length > 1 || rules.legalMoves(before).length > 1;
  });
  return ply < (isEvenStart ? startPly : 0) ? null : ply;
}
