// All that decides what a game counts for. It is pure.
export { afterHelp, isPracticeByDefault, whyNoHelp } from './policy/help.ts';
export { afterAbandoning, afterResigning, outcomeOf } from './policy/leaving.ts';
export { displaces, spendsDailyTry } from './policy/occasions.ts';
export { isChosenPosition, whyUnranked } from './policy/ranking.ts';
