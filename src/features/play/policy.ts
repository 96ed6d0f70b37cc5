// All that decides what a game counts for. It is pure. main/play/game-keeper.ts carries its answers out.
export { type Earnings, earningsOf, leaderboardFor } from './policy/earnings.ts';
export { afterHelp, isPracticeByDefault, whyNoHelp } from './policy/help.ts';
export { afterAbandoning, afterResigning, outcomeOf } from './policy/leaving.ts';
export { displaces, spendsDailyTry } from './policy/occasions.ts';
export { isChosenPosition, whyUnranked } from './policy/ranking.ts';
