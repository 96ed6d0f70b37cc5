// What the game screen's buttons and the menus both do.
import type { MatchView } from '../../features/play/match-view.ts';
import { seatsOfPeople } from '../../features/play/record.ts';
import type { Name } from '../../games/game.ts';
import { forEachSeat } from '../../games/seats.ts';
import { attempt } from '../bridge.ts';
import { confirm, type Question } from '../ui/dialog.ts';
import { t } from '../ui/words.ts';
import { match } from './match.ts';
import { attemptAtTheTable } from './start-game.ts';

/** Those at this keyboard. */
export const peopleOf = ({ seats, far }: MatchView): ReturnType<typeof seatsOfPeople> =>
  seatsOfPeople(forEachSeat((seat) => seats[seat].player)).filter((seat) => seat !== far?.seat);

export const canResign = (view: MatchView): boolean => !view.ending && !view.isPaused && peopleOf(view).length > 0;

/** The game goes on behind the question, which is withdrawn if the game ends, or the question stops being true. */
async function confirmAbout(asked: MatchView, questionAt: (view: MatchView) => Question): Promise<boolean> {
  const question = questionAt(asked);
  const outdated = new AbortController();
  const stopWatching = match.onChange((view) => {
    if (view?.savedId !== asked.savedId || view.ending || questionAt(view).text !== question.text) outdated.abort();
  });
  return confirm(question, outdated.signal).finally(stopWatching);
}

const takeBackQuestion = (): Question => ({
  heading: t('take-back-question'),
  text: t('take-back-cost'),
  action: t('take-back-accept'),
});

/** Where the rules allow none, main refuses and says why. */
export async function undo(): Promise<void> {
  const view = match.value;
  if (!view || (view.help.undo && !view.canUndo)) return;
  const needsAgreement = view.canUndo && !view.unranked && !view.ending;
  if (!needsAgreement || (await confirmAbout(view, takeBackQuestion))) await attempt('undo');
}

export async function redo(): Promise<void> {
  if (match.value?.canRedo) await attempt('redo');
}

export async function togglePause(): Promise<void> {
  if (match.value) await attemptAtTheTable('setPaused', { isPaused: !match.value.isPaused });
}

function resignationCost({ daily, unranked, isResignationRated }: MatchView, name: Name): string {
  if (unranked) return t('resign-cost', { name });
  if (daily) return t('resign-daily-cost', { name });
  return isResignationRated ? t('resign-cost', { name }) : t('resign-early-cost');
}

export async function resign(): Promise<void> {
  const view = match.value;
  if (!view || !canResign(view)) return;
  const people = peopleOf(view);
  const seat = people.find((each) => each === view.turn) ?? people[0];
  const questionAt = (now: MatchView): Question => ({
    heading: t('resign-question'),
    text: resignationCost(now, now.seats[seat].name),
    action: t('resign-confirm'),
  });
  if (await confirmAbout(view, questionAt)) await attempt('resign', { seat });
}
