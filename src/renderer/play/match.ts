import type { MatchView } from '../../features/play/match-view.ts';
import { ask, bridge } from '../bridge.ts';
import { Observable } from '../ui/observable.ts';

/** Main's read-only view of the present match. */
export const match = new Observable<MatchView | null>(await ask('getMatch'));

let latest = match.value;
let holds = 0;

bridge.on('matchChanged', (view) => {
  latest = view;
  if (holds === 0) match.set(view);
});

/** Keeps main's news back while `show` runs, so that it can show the positions that led up to it. */
export async function holdMatch<Value>(show: () => Promise<Value>): Promise<Value> {
  holds++;
  try {
    return await show();
  } finally {
    if (--holds === 0 && match.value !== latest) match.set(latest);
  }
}
