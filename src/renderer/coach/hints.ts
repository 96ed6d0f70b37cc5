// What the coach can do for the present match.
import type { Hint } from '../../features/coach/calls.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { bridge } from '../bridge.ts';
import { match } from '../play/match.ts';
import { showRefusal } from '../ui/notices.ts';
import { Observable } from '../ui/observable.ts';
import { goTo } from '../shell/route.ts';
import { peopleOf } from '../play/match-actions.ts';

/** The last hint that was asked for, and the position that it is about. */
export const lastHint = new Observable<{ about: string; hint: Hint | 'coming' } | null>(null);

/** Unlike the revision, this outlasts a pause. */
const positionName = ({ savedId, history }: MatchView): string =>
  [savedId, ...history.map(({ move }) => move)].join(' ');

export const hintFor = (view: MatchView): Hint | 'coming' | null =>
  view.turn !== null && lastHint.value?.about === positionName(view) ? lastHint.value.hint : null;

const isPersonsTurn = (view: MatchView): boolean => peopleOf(view).some((seat) => seat === view.turn);

export const canHint = (view: MatchView): boolean => view.help.hint && isPersonsTurn(view);

export async function askForHint(): Promise<void> {
  const view = match.value;
  if (!view || !isPersonsTurn(view) || hintFor(view)) return;
  const { revision } = view;
  const asked = { about: positionName(view), hint: 'coming' } as const;
  lastHint.set(asked);
  const reply = await bridge.call('hint', { revision });
  if (lastHint.value !== asked) return;
  if (!reply.ok && match.value?.revision === revision) showRefusal(reply.error);
  lastHint.set(reply.ok && reply.value.kind === 'answer' ? { ...asked, hint: reply.value.answer } : null);
}

export async function analyseMatch(): Promise<void> {
  const view = match.value;
  if (!view) return;
  const reply = await bridge.call('analyseMatch');
  if (reply.ok) goTo({ screen: 'analysis', game: reply.value, seats: view.seats, back: { screen: 'game' } });
  else showRefusal(reply.error);
}
