import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Wrench } from 'lucide-static';
import type { Deck } from '../../features/puzzles/puzzles.ts';
import type { GameId } from '../../games/registry.ts';
import type { DeckProgress } from '../../features/puzzles/calls.ts';
import { ask } from '../bridge.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import '../ui/empty-state.ts';
import { loadError } from '../ui/load-error.ts';
import { fromNow } from '../ui/format.ts';
import { goTo } from '../shell/route.ts';
import { say, t } from '../ui/words.ts';
import './puzzle-player.ts';

const deckTally = (deck: Deck, { solved, total, due }: DeckProgress): string =>
  deck === 'mistakes' ? t('puzzles-due-count', { count: due }) : t('puzzles-solved-count', { solved, total });

/** One deck, a puzzle at a time. */
@customElement('parlour-puzzle')
export class PuzzleScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host,
      parlour-empty-state {
        height: 100%;
      }
    `,
  ];

  @property() gameId!: GameId;
  @property() deck!: Deck;
  @state() private answersGiven = 0;

  readonly #puzzle = new Task(this, {
    task: ([gameId, deck]) => ask('nextPuzzle', { gameId, deck }),
    args: () => [this.gameId, this.deck] as const,
  });

  readonly #progress = new Task(this, {
    task: ([gameId]) => ask('getPuzzleProgress', { gameId }),
    args: () => [this.gameId, this.answersGiven] as const,
  });

  override render(): unknown {
    const { gameId, deck } = this;
    const [puzzle, progress] = [this.#puzzle.value, this.#progress.value?.[deck]];
    const error = this.#puzzle.error ?? this.#progress.error;
    if (error) return html`<p class="page error" role="alert">${say(loadError(error))}</p>`;
    if (puzzle === undefined || !progress) return nothing;
    if (puzzle === null) return this.#nothingDue(progress);
    return keyed(
      puzzle,
      html`
        <parlour-puzzle-player
          .gameId=${gameId}
          .deck=${deck}
          .puzzle=${puzzle}
          .tally=${deckTally(deck, progress)}
          .onAnswered=${() => this.answersGiven++}
          .onNext=${() => this.#puzzle.run()}
        ></parlour-puzzle-player>
      `,
    );
  }

  #nothingDue({ firstDueAt }: DeckProgress): TemplateResult {
    const [heading, text] =
      firstDueAt === null
        ? [t('puzzles-no-mistakes-heading'), t('puzzles-no-mistakes-text')]
        : [t('puzzles-caught-up-heading'), t('puzzles-caught-up-text', { when: fromNow(firstDueAt) })];
    return html`
      <parlour-empty-state .picture=${Wrench} .heading=${heading} .text=${text}>
        <div class="row">
          <button class="primary" @click=${() => goTo({ screen: 'games' })}>${t('puzzles-review-game')}</button>
          <button @click=${() => goTo({ screen: 'puzzles' })}>${t('puzzles-all')}</button>
        </div>
      </parlour-empty-state>
    `;
  }
}
