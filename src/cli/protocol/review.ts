import { isVerdictProven, judge, playedValue } from '../../core/coach/review.ts';
import { REVIEW_MS } from '../../core/coach/reviewer.ts';
import { stateAfter } from '../../core/match/record.ts';
import { visibleState } from '../../games/play.ts';
import { Random } from '../../base/random.ts';
import { Deadline } from '../../games/search/deadline.ts';
import { randomSeed } from '../thinking.ts';
import { msSchema, operation, POSITION_FIELDS, positionOf } from './request.ts';

const MOST_DEFAULT_MS = 1000;

export const review = operation({ ...POSITION_FIELDS, ms: msSchema.optional() }, ({ ms, ...request }) => {
  const { game, engine, ...played } = positionOf(request);
  const msEach = ms ?? Math.min(MOST_DEFAULT_MS, REVIEW_MS / played.steps.length);
  const random = new Random(randomSeed());
  // Backwards, so that what an engine has proven of later positions helps with the earlier ones.
  const backwards = [...played.steps.entries()].toReversed().map(([ply, step]) => {
    const state = visibleState(game, stateAfter(played, ply));
    return judge(step, engine.analyse(state, { random, deadline: new Deadline(msEach) }));
  });
  return {
    moves: backwards.toReversed().map((judged) => ({
      move: judged.move,
      best: judged.verdict === 'best' ? judged.move : judged.values[0].move,
      verdict: judged.verdict,
      seat: judged.seat,
      chances: playedValue(judged).chances,
      bestChances: judged.values[0].chances,
      proven: isVerdictProven(judged),
    })),
  };
});
