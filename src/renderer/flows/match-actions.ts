// What the game screen's buttons and the menus both do.
import { seatsOfPeople } from '../../core/match/record.ts';
import { forEachSeat } from '../../games/seats.ts';
import type { MatchView } from '../../shared/match-view.ts';
import { attempt } from '../bridge.ts';
import { confirm, type Question } from '../components/dialog.ts';
import { match } from '../state/match.ts';
import { t } from '../words.ts';

export const peopleOf = ({ seats }: MatchView): ReturnType<typeof seatsOfPeople> =>
  seatsOfPeople(forEachSeat((seat) => seats[seat].player));

export const canResign = (view: MatchView): boolean => !view.ending && !view.isPaused && peopleOf(view).length > 0;

/** The game goes on behind the question, which is withdrawn if it ends or another takes its place. */
async function confirmAbout({ savedId }: MatchView, question: Question): Promise<boolean> {
  const outdated = new AbortController();
  const stopWatching = match.onChange((view) => {
    if (view?.savedId !== savedId || view.ending) outdated.abort();
  });
  return confirm(question, outdated.signal).finally(stopWatching);
}

/** Tells the player before `help` costs the running game its ranking, and gives whether to go on. */
export async function acceptUnranking(help: 'undo' | 'hint' | 'analysis' | 'copy'): Promise<boolean> {
  const view = match.value;
  if (!view || view.unranked || view.ending) return true;
  return confirmAbout(view, {
    heading: t(`unranking-by-${help}`),
    text: t('unranking-cost'),
    action: t('unranking-accept'),
  });
}

export async function undo(): Promise<void> {
  if (match.value?.canUndo && (await acceptUnranking('undo'))) await attempt('undo');
}

export async function redo(): Promise<void> {
  if (match.value?.canRedo) await attempt('redo');
}

export async function togglePause(): Promise<void> {
  if (match.value) await attempt('setPaused', { isPaused: !match.value.isPaused });
}

export async function resign(): Promise<void> {
  const view = match.value;
  if (!view || !canResign(view)) return;
  const people = peopleOf(view);
  const seat = people.find((each) => each === view.turn) ?? people[0];
  const text = t(view.daily && !view.unranked ? 'resign-daily-cost' : 'resign-cost', { name: view.seats[seat].name });
  if (await confirmAbout(view, { heading: t('resign-question'), text, action: t('resign-confirm') }))
    await attempt('resign', { seat });
}
