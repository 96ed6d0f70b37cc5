// What the game screen's buttons and the menus both do.
import { html } from 'lit';
import { seatsOfPeople } from '../../core/match/record.ts';
import { forEachSeat } from '../../games/seats.ts';
import type { MatchView } from '../../shared/match-view.ts';
import { attempt } from '../bridge.ts';
import { confirm, type Question } from '../components/dialog.ts';
import { named } from '../format.ts';
import { match } from '../state/match.ts';

const DAILY_COST = 'Only a game played to its end, even a lost one, joins the day’s leaderboard and keeps your streak.';

export const peopleOf = ({ seats }: MatchView): ReturnType<typeof seatsOfPeople> =>
  seatsOfPeople(forEachSeat((seat) => seats[seat].player));

export const isPaused = ({ position }: MatchView): boolean => position === null;

export const canResign = (view: MatchView): boolean => !view.ending && !isPaused(view) && peopleOf(view).length > 0;

/** The game goes on behind the question, which is withdrawn if it ends or another takes its place. */
async function confirmAbout({ savedId }: MatchView, question: Question): Promise<boolean> {
  const outdated = new AbortController();
  const stopWatching = match.onChange((view) => {
    if (view?.savedId !== savedId || view.ending) outdated.abort();
  });
  return confirm(question, outdated.signal).finally(stopWatching);
}

/** Tells the player before `deed` ("Undo") costs the running game its ranking, and gives whether to go on. */
export async function acceptUnranking(deed: string): Promise<boolean> {
  const view = match.value;
  if (!view || view.unranked || view.ending) return true;
  return confirmAbout(view, {
    heading: `${deed} makes this game unranked`,
    text: 'You can play on, but the result will not count for a leaderboard or your rating.',
    action: 'Play on unranked',
  });
}

export async function undo(): Promise<void> {
  if (match.value?.canUndo && (await acceptUnranking('Undo'))) await attempt('undo');
}

export async function redo(): Promise<void> {
  if (match.value?.canRedo) await attempt('redo');
}

export async function togglePause(): Promise<void> {
  if (match.value) await attempt('setPaused', { isPaused: !isPaused(match.value) });
}

export async function resign(): Promise<void> {
  const view = match.value;
  if (!view || !canResign(view)) return;
  const people = peopleOf(view);
  const seat = people.find((each) => each === view.turn) ?? people[0];
  const dailyCost = view.daily && !view.unranked ? DAILY_COST : '';
  const text = html`It counts as a loss for ${named(view.seats[seat].name)}. ${dailyCost}`;
  if (await confirmAbout(view, { heading: 'Resign this game?', text, action: 'Resign' }))
    await attempt('resign', { seat });
}
