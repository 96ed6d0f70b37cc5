import { html, type TemplateResult } from 'lit';
import type { Deck, Goal } from '../../../core/progress/puzzles.ts';
import { opponentOf } from '../../../games/seats.ts';
import { capitalised } from '../../../games/words.ts';
import type { DeckProgress, Puzzle } from '../../../shared/calls/puzzles.ts';
import { fromNow, named } from '../../format.ts';

export const TASKS: Readonly<Record<Goal, string>> = {
  win: 'Find a move that wins.',
  draw: 'Find a move that saves the draw.',
  improve: 'Find the better move.',
};

export const deckName = (deck: Deck): string =>
  deck === 'mistakes' ? 'Your mistakes' : `${capitalised(deck)} puzzles`;

export const deckTally = (deck: Deck, { solved, total, due }: DeckProgress): string =>
  deck === 'mistakes' ? `${due} due` : `${solved} of ${total} solved`;

export function originWords({ seats, played }: NonNullable<Puzzle['origin']>): TemplateResult {
  return html`Against ${named(seats[opponentOf(played.seat)].name)} you played <strong>${played.label}</strong> here.`;
}

export function nothingDueWords({ firstDueAt }: DeckProgress): { heading: string; text: string } {
  return firstDueAt === null
    ? { heading: 'No mistakes yet', text: 'Review a finished game, and your worst moves in it come back as puzzles.' }
    : { heading: 'All caught up', text: `The next comes back ${fromNow(firstDueAt)}. Review another game for more.` };
}
