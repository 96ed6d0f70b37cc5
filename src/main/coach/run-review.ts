import type { JudgedMove, Review } from '../../features/coach/review.ts';
import type { Analysis } from '../../features/coach/analysis.ts';
import type { Lesson, Teachable } from '../../features/coach/lesson.ts';
import { type Look, PASS_COUNT, type Reviewer } from '../../features/coach/reviewer.ts';
import type { ReviewProgress } from '../../features/coach/calls.ts';

/** The page draws the whole game at each report, so a long game gets no more of them than a short one. */
const REPORTS_PER_PASS = 12;

/** Asks for all the looks of a pass at once, so that they spread over the workers. */
export async function runReview(
  reviewer: Reviewer,
  look: (wanted: Look) => Promise<Analysis>,
  teach: (fault: Omit<Teachable, 'gameId'>) => Promise<Lesson>,
  onProgress: (progress: ReviewProgress) => void,
): Promise<Review> {
  for (const looks of reviewer.passes()) {
    const unreported: [number, JudgedMove][] = [];
    let done = 0;
    const take = async ([ply, wanted]: [number, Look]): Promise<void> => {
      const analysis = await look(wanted);
      unreported.push([ply, reviewer.record(ply, analysis)]);
      if (++done < looks.size && unreported.length < looks.size / REPORTS_PER_PASS) return;
      onProgress({ judged: unreported.splice(0), fraction: (reviewer.passesDone + done / looks.size) / PASS_COUNT });
    };
    await Promise.all([...looks].map(take));
  }
  await Promise.all([...reviewer.faults()].map(async ([ply, fault]) => reviewer.recordLesson(ply, await teach(fault))));
  return reviewer.review;
}
