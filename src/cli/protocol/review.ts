import { Random } from '../../base/random.ts';
import { analysePosition } from '../../features/coach/analysis.ts';
import { teach } from '../../features/coach/lesson.ts';
import { takeLook } from '../../features/coach/look.ts';
import { judgedIn, playedValue } from '../../features/coach/review.ts';
import { Reviewer } from '../../features/coach/reviewer.ts';
import { lessonsIn } from '../../features/coach/summary.ts';
import { isVerdictProven } from '../../features/coach/verdict.ts';
import { Deadline } from '../../games/search/deadline.ts';
import { forEachSeat } from '../../games/seats.ts';
import { msSchema, operation, POSITION_FIELDS, positionOf } from './request.ts';

export const review = operation({ ...POSITION_FIELDS, ms: msSchema.optional() }, ({ ms, ...request }) => {
  const { game, engine, ...played } = positionOf(request);
  const reviewer = new Reviewer(game, played, 0);
  if (ms === undefined) {
    for (const looks of reviewer.passes())
      for (const [ply, look] of looks) reviewer.record(ply, takeLook(engine, look));
  } else {
    const [everyMove] = reviewer.passes();
    for (const [ply, { state }] of everyMove) {
      reviewer.record(ply, analysePosition(engine, state, { random: new Random(0), deadline: new Deadline(ms) }));
    }
  }
  for (const [ply, fault] of reviewer.faults())
    reviewer.recordLesson(ply, teach({ ...fault, gameId: request.game }, engine));
  return {
    lessons: forEachSeat((seat) => lessonsIn(reviewer.review, seat)),
    moves: judgedIn(reviewer.review).map((judged) => ({
      move: judged.move,
      best: judged.verdict === 'best' ? judged.move : judged.values[0].move,
      verdict: judged.verdict,
      seat: judged.seat,
      chances: playedValue(judged).chances,
      bestChances: judged.values[0].chances,
      score: playedValue(judged).estimate,
      bestScore: judged.values[0].estimate,
      proven: isVerdictProven(judged),
      ...(judged.lesson && { theme: judged.lesson.finding?.theme ?? null, punishment: judged.lesson.played.slice(1) }),
    })),
  };
});
