import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Wrench } from 'lucide-static';
import type { Puzzle, PuzzleProgress } from '../../features/puzzles/calls.ts';
import { ask, attempt } from '../bridge.ts';
import '../coach/lessons/exercise.ts';
import { goTo, type Route } from '../shell/route.ts';
import { studyStyles } from '../studies/styles.ts';
import { backButton } from '../ui/back-button.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import '../ui/empty-state.ts';
import { fromNow } from '../ui/format.ts';
import { loadError } from '../ui/load-error.ts';
import { say, t } from '../ui/words.ts';

/** One deck, a puzzle at a time. */
@customElement('parlour-puzzle')
export class PuzzleScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    studyStyles,
    css`
      parlour-empty-state {
        height: 100%;
      }
    `,
  ];

  @property({ attribute: false }) route!: Extract<Route, { screen: 'puzzle' }>;
  @state() private results = 0;

  readonly #puzzle = new Task(this, {
    task: ([{ gameId, deck, board }]) => ask('nextPuzzle', { gameId, deck, board }),
    args: () => [this.route] as const,
  });

  readonly #progress = new Task(this, {
    task: ([gameId]) => ask('getPuzzleProgress', { gameId }),
    args: () => [this.route.gameId, this.results, this.#puzzle.value] as const,
  });

  override render(): unknown {
    const { gameId, deck, board } = this.route;
    const [puzzle, progress] = [this.#puzzle.value, this.#progress.value];
    const error = this.#puzzle.error ?? this.#progress.error;
    if (error) return html`<p class="page error" role="alert">${say(loadError(error))}</p>`;
    if (puzzle === undefined || !progress) return nothing;
    if (puzzle === null) return this.#nothingDue(progress);
    const stock = progress.stock.find((each) => each.theme === deck && each.board === (board ?? each.board));
    const { origin, game } = puzzle;
    return html`
      <parlour-exercise
        .exercise=${puzzle}
        .onResult=${(isSolved: boolean) => this.#record(puzzle, isSolved)}
        .next=${{ label: t('puzzles-next'), run: () => void this.#puzzle.run() }}
      >
        <header>
          ${backButton(t('puzzles-all'), { screen: 'puzzles', gameId, board })}
          <div>
            <h1 class="wrapped">${deck === 'mistakes' ? t('puzzles-deck-mistakes') : t(`theme-${deck}`)}</h1>
            <p class="muted small">
              ${stock ? t('puzzles-solved-count', { solved: stock.solved, total: stock.total }) : t('puzzles-due-count', { count: progress.mistakes.due })}
            </p>
          </div>
        </header>
        ${
          origin &&
          html`<button
            slot="foot"
            class="quiet"
            @click=${() => goTo({ screen: 'review', game: origin.savedId, ply: game.moves.length + 1 })}
          >
            ${t('puzzles-origin', { opponent: origin.opponent })}
          </button>`
        }
      </parlour-exercise>
    `;
  }

  async #record({ id }: Puzzle, isSolved: boolean): Promise<void> {
    const { gameId, deck } = this.route;
    await attempt('recordPuzzle', { gameId, deck, id, isSolved });
    this.results++;
  }

  #nothingDue({ mistakes: { firstDueAt } }: PuzzleProgress): TemplateResult {
    const [heading, text] =
      firstDueAt === null
        ? [t('puzzles-no-mistakes-heading'), t('puzzles-no-mistakes-text')]
        : [t('puzzles-caught-up-heading'), t('puzzles-caught-up-text', { when: fromNow(firstDueAt) })];
    return html`
      <parlour-empty-state .picture=${Wrench} .heading=${heading} .text=${text}>
        <button class="primary" @click=${() => goTo({ screen: 'puzzles', gameId: this.route.gameId })}>
          ${t('puzzles-all')}
        </button>
      </parlour-empty-state>
    `;
  }
}
