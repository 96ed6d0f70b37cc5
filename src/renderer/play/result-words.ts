import type { Ending } from '../../features/play/record.ts';
import { games } from '../../games/registry.ts';
import { opponentOf } from '../../games/seats.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { peopleOf } from './match-actions.ts';
import { measured } from '../ui/format.ts';
import { t } from '../ui/words.ts';
import { handicapNote } from './handicap/words.ts';

/** How the end feels to those at the keyboard. */
export function moodOf(view: MatchView, { winner }: Ending): 'best' | 'win' | 'draw' | 'loss' {
  const people = peopleOf(view);
  if (winner === 'draw' || people.length === 0) return 'draw';
  if (!people.includes(winner)) return 'loss';
  return view.ownBest?.isNewBest ? 'best' : 'win';
}

export function resultHeading(view: MatchView, { winner }: Ending): string {
  if (winner === 'draw') return t('result-draw');
  const people = peopleOf(view);
  return people.length === 1 && people[0] === winner && view.occasion !== 'evening'
    ? t('result-you-win')
    : t('result-winner', { name: view.seats[winner].name });
}

export function resultCause(view: MatchView, { how, winner }: Ending): string {
  const { scores, gameId, seats } = view;
  const { keepsScore } = games[gameId];
  if (winner === 'draw') return keepsScore ? t('result-level', { score: scores[0] }) : t('result-deadlock');
  const loser = opponentOf(winner);
  if (how === 'out-of-time') return t('result-out-of-time', { name: seats[loser].name });
  if (how !== 'played-out') return t('result-resigned', { name: seats[loser].name });
  return keepsScore ? t('result-scores', { winner: scores[winner], loser: scores[loser] }) : '';
}

/** What the game counts for, or why it does not. */
export function rankingNote(view: MatchView): string {
  const { unranked, ownBest, toBeat, gameId, daily, ending } = view;
  const { measure } = games[gameId].ranking;
  if (unranked === 'guest' && view.occasion === 'evening') return '';
  if (unranked) return handicapNote(view) ?? t(`unranked-${unranked}`);
  if (daily && !ending) return t('match-ranked-daily');
  if (toBeat) return t('match-ranked-to-beat', { best: measured(measure, toBeat.best), name: toBeat.name });
  if (!ownBest) return t('match-ranked');
  const { holder: name, rank, isNewBest } = ownBest;
  const best = measured(measure, ownBest.best);
  if (name) return isNewBest ? t('match-new-best-of', { name, best, rank }) : t('match-ranked-best-of', { name, best });
  return isNewBest ? t('match-new-best', { best, rank }) : t('match-ranked-best', { best });
}
