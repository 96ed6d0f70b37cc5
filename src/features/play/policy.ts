// All that decides what a game counts for. It is pure. main/play/game-keeper.ts carries its answers out.
export { type Earnings, earningsOf, leaderboardFor } from './policy/earnings.ts';
export {
  afterHelp,
  type Helped,
  type HelpCost,
  costOfHelp,
  isHelpBarred,
  refuseIfBarred,
  takerOfHelp,
} from './policy/help.ts';
export { afterAbandoning, afterResigning } from './policy/leaving.ts';
export { displaces, spendsDailyTry } from './policy/occasions.ts';
export { isChosenPosition, isUnscreened, whyUnranked } from './policy/ranking.ts';
