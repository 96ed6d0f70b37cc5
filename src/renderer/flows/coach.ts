// What the coach can do for the present match.
import { games } from '../../games/registry.ts';
import type { Hint } from '../../shared/calls/coach.ts';
import type { MatchView } from '../../shared/match-view.ts';
import { bridge } from '../bridge.ts';
import { boardSeats } from '../screens/study/seats.ts';
import { match } from '../state/match.ts';
import { notify } from '../state/notices.ts';
import { Observable } from '../state/observable.ts';
import { goTo } from '../state/route.ts';
import { acceptUnranking, peopleOf } from './match-actions.ts';

/** The last hint that was asked for, and the revision of the match that it is about. */
export const lastHint = new Observable<{ revision: number; hint: Hint | 'coming' } | null>(null);

export const hintFor = ({ revision }: MatchView): Hint | 'coming' | null =>
  lastHint.value?.revision === revision ? lastHint.value.hint : null;

export const canHint = (view: MatchView): boolean => peopleOf(view).some((seat) => seat === view.turn);

export async function askForHint(): Promise<void> {
  const view = match.value;
  if (!view || !canHint(view) || hintFor(view) || !(await acceptUnranking('hint'))) return;
  const { revision } = view;
  lastHint.set({ revision, hint: 'coming' });
  const reply = await bridge.call('hint', { revision });
  if (match.value?.revision !== revision) return;
  if (!reply.ok) notify(reply.error);
  lastHint.set(reply.ok && reply.value.kind === 'answer' ? { revision, hint: reply.value.answer } : null);
}

export async function analyseMatch(): Promise<void> {
  const view = match.value;
  if (!view || !(await acceptUnranking('analysis'))) return;
  const seats = boardSeats(games[view.gameId], view.seats);
  const reply = await bridge.call('analyseMatch');
  if (reply.ok) goTo({ screen: 'analysis', game: reply.value, seats, back: { screen: 'game' } });
  else notify(reply.error);
}
