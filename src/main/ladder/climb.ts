import { type Climb, climbOf, LOSSES_TO_STEP_DOWN, WINS_TO_SKIP } from '../../features/ladder/climb.ts';
import { nearestRung } from '../../features/profile/rating.ts';
import { rungOf } from '../../games/ladder.ts';
import { type StrengthId, strengthOfId } from '../../games/levels.ts';
import { type GameId, games } from '../../games/registry.ts';
import type { Store } from '../data/store.ts';

const LONGEST_RUN = Math.max(WINS_TO_SKIP, LOSSES_TO_STEP_DOWN);

export function climbIn({ results, ratings }: Store, userId: number, gameId: GameId): Climb {
  const withRung = <Row extends { level: StrengthId }>(row: Row): Row & { rung: number } => ({
    ...row,
    rung: rungOf(games[gameId].ladder, strengthOfId(row.level)),
  });
  return climbOf({
    wins: results.computersBeaten(userId, gameId).map(withRung),
    latest: results.latestOnLadder(userId, gameId, LONGEST_RUN).map(withRung),
    nearest: nearestRung(gameId, ratings.formOf(userId, gameId)),
  });
}
