import type { Pair } from '../../../games/seats.ts';
import { t } from '../../ui/words.ts';
import type { Study } from '../../studies/study.ts';
import { resultInWords } from '../../studies/words.ts';

/** How the game went, in a few words. */
export function outcomeInWords(
  { game, annotated, origin, replayToReview: { steps: moves, state } }: Study,
  names: Pair<string>,
): string {
  const { winner, scores } = state;
  const told = winner ?? annotated.winner;
  const ending = origin.finished?.ending ?? (told === null ? null : ({ how: 'played-out', winner: told } as const));
  if (!ending) return moves.length === 0 ? t('review-no-moves') : t('review-unfinished', { count: moves.length });
  const result = resultInWords(ending, names);
  if (!game.keepsScore || winner === null) return result;
  return t('review-result-with-scores', { result, higher: Math.max(...scores), lower: Math.min(...scores) });
}
