import { range } from '../../base/arrays.ts';
import type { Analysis, Progress } from '../../features/coach/analysis.ts';
import { bestFirst } from '../../games/move-value.ts';

/** An engine judges a pass by the moves beside it, so no part is smaller than this. */
const FEWEST_MOVES = 2;

function merged(parts: readonly Analysis[]): Analysis {
  const values = parts.flatMap((part) => part.values).sort((a, b) => bestFirst(a, b) || b.lower - a.lower);
  return { values, reason: (parts.find((part) => part.values.includes(values[0])) ?? parts[0]).reason };
}

/** Deals the moves out to `workers`, and puts together what they find. Nothing is told until all have reported. */
export async function analyseInParts(
  moves: readonly string[],
  workers: number,
  analyse: (moves: string[], report: (progress: Progress) => void) => Promise<Analysis>,
  onProgress: (progress: Progress) => void,
): Promise<Analysis> {
  const count = Math.max(1, Math.min(workers, Math.floor(moves.length / FEWEST_MOVES)));
  const latest = new Map<number, Progress>();
  function hear(part: number, progress: Progress): void {
    const parts = [...latest.set(part, progress).values()];
    if (parts.length === count) onProgress({ ...merged(parts), depth: Math.min(...parts.map(({ depth }) => depth)) });
  }
  const answers = range(count).map(async (part) => {
    const dealt = moves.filter((_, index) => index % count === part);
    const answer = await analyse(dealt, (progress) => hear(part, progress));
    if (count > 1) hear(part, { ...answer, depth: latest.get(part)?.depth ?? 0 });
    return answer;
  });
  return merged(await Promise.all(answers));
}
