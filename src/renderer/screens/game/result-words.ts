import type { Ending } from '../../../core/match/record.ts';
import { UNRANKED_REASONS } from '../../../core/match/unranked.ts';
import { games } from '../../../games/registry.ts';
import { opponentOf } from '../../../games/seats.ts';
import { isolated } from '../../../games/words.ts';
import type { MatchView } from '../../../shared/match-view.ts';
import { peopleOf } from '../../flows/match-actions.ts';
import { measured } from '../../format.ts';

/** How the end feels to those at the keyboard. */
export function moodOf(view: MatchView, { winner }: Ending): 'best' | 'win' | 'draw' | 'loss' {
  const people = peopleOf(view);
  if (winner === 'draw' || people.length === 0) return 'draw';
  if (!people.includes(winner)) return 'loss';
  return view.standing?.isNewBest ? 'best' : 'win';
}

export function resultHeading(view: MatchView, { winner }: Ending): string {
  if (winner === 'draw') return 'A draw';
  const people = peopleOf(view);
  return people.length === 1 && people[0] === winner ? 'You win!' : `${isolated(view.seats[winner].name)} wins`;
}

export function resultCause(view: MatchView, { how, winner }: Ending): string {
  const { scores, gameId, seats } = view;
  const { keepsScore } = games[gameId];
  if (winner === 'draw') return keepsScore ? `Level at ${scores[0]} each` : 'Neither side got through';
  const loser = opponentOf(winner);
  if (how !== 'played-out') return `${isolated(seats[loser].name)} resigned`;
  return keepsScore ? `By ${scores[winner]} to ${scores[loser]}` : 'Won on the board';
}

/** What the game counts for, or why it does not. */
export function rankingNote({ unranked, standing, gameId, daily, ending }: MatchView): string {
  if (unranked) return `Unranked: ${UNRANKED_REASONS[unranked]}`;
  if (daily && !ending) return 'Ranked · your one try';
  if (!standing) return 'Ranked';
  const best = measured(games[gameId].ranking.measure, standing.best);
  return standing.isNewBest ? `New best: ${best}, rank ${standing.rank}` : `Ranked · your best ${best}`;
}
