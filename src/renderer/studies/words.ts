// How the coach's screens speak of moves, chances and results.
import type { Message } from '../../base/message.ts';
import type { Ending } from '../../features/play/record.ts';
import type { Game, GameState } from '../../games/game.ts';
import { isExact, type MoveValue, provenOutcome } from '../../games/move-value.ts';
import { playMove } from '../../games/play.ts';
import type { GameId } from '../../games/registry.ts';
import { opponentOf, type Pair } from '../../games/seats.ts';
import type { ListedMove } from '../../features/play/match-view.ts';
import { looks } from '../boards/registry.ts';
import { language, say, t } from '../ui/words.ts';
import type { Study } from './study.ts';

export const percent = (fraction: number): string => fraction.toLocaleString(language(), { style: 'percent' });

/** Only a proof may claim certainty. */
export const chancesInWords = (chances: number, isCertain: boolean): string =>
  percent(isCertain ? chances : Math.min(0.99, Math.max(0.01, chances)));

export const isProven = (value: MoveValue): boolean => provenOutcome(value) !== null;

/** A final margin: "+4" if it is proven, and "+3.6" if it is estimated. */
export const marginInWords = (margin: number, isCertain: boolean): string =>
  t(isCertain ? 'study-margin-proven' : 'study-margin-estimated', { margin });

/** What a move is worth to its player. `summary` is the game's own for `value`. */
export function valueInWords(game: Game, value: MoveValue, summary: Message): string {
  const chances = chancesInWords(value.chances, false);
  if (!game.keepsScore) return isProven(value) ? say(summary) : t('study-about-chances', { chances });
  if (isExact(value)) return say(summary);
  const margin = marginInWords(value.estimate, false);
  return isProven(value)
    ? t('study-result-and-margin', { result: summary, margin })
    : t('study-margin-and-chances', { margin, chances });
}

/** A narration as it is written under a board. */
export const inWords = (gameId: GameId, told: readonly Message[]): string =>
  told.map((each) => say(looks[gameId].shorten?.(each) ?? each)).join(' ');

/** What the last move did, and the opening's name where it has just got one. At the start it is `atStart`. */
export function captionOf({ game, played, ply }: Study, names: Pair<string>, atStart: string): string {
  if (ply === 0) return atStart;
  const step = played.steps[ply - 1];
  const opening = game.notation.openingOf?.(step.state);
  return [...game.notation.narrate(step, names).map(say), ...(opening ? [t('study-opening', { opening })] : [])].join(
    ' ',
  );
}

/** `moves` as a move list would show them, as far as they are legal from `state`. */
export function listLine(game: Game, state: GameState, moves: readonly string[]): ListedMove[] {
  const [move, ...rest] = moves;
  const step = move === undefined ? null : playMove(game, state, move);
  if (!step?.ok) return [];
  const listed = { seat: step.value.seat, move, label: game.notation.label(step.value) };
  return [listed, ...listLine(game, step.value.state, rest)];
}

export function resultInWords({ how, winner }: Ending, names: Pair<string>): string {
  if (winner === 'draw') return t('study-result-draw');
  return how === 'played-out'
    ? t('study-result-played-out', { winner: names[winner] })
    : t(`study-result-${how}`, { loser: names[opponentOf(winner)] });
}

/** How a study's game went, in a few words. */
export function outcomeInWords(study: Study, names: Pair<string>): string {
  const { game, annotated, origin, isAsPlayed } = study;
  const { steps, state } = isAsPlayed ? study.replayToReview : study.mainReplay;
  const written = annotated.winner === null ? null : ({ how: 'played-out', winner: annotated.winner } as const);
  const ending = isAsPlayed ? origin.finished?.ending : written;
  if (!ending) return steps.length === 0 ? t('review-no-moves') : t('review-unfinished', { count: steps.length });
  const result = resultInWords(ending, names);
  if (!game.keepsScore || state.winner === null) return result;
  return t('review-result-with-scores', {
    result,
    higher: Math.max(...state.scores),
    lower: Math.min(...state.scores),
  });
}
