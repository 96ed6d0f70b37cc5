import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowRight, Check, X } from 'lucide-static';
import { type GameId, games } from '../../games/registry.ts';
import type { JudgedAnswer, PuzzleSolution } from '../../features/puzzles/calls.ts';
import { looks } from '../boards/registry.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { fromNow } from '../ui/format.ts';
import { onPlainKey } from '../ui/keys.ts';
import { celebrate } from '../ui/motion.ts';
import { playSound } from '../ui/sounds.ts';
import { say, t } from '../ui/words.ts';
import { stepForKey } from '../studies/stepper.ts';
import { chancesInWords, isProven, valueInWords } from '../studies/words.ts';

/** What follows a puzzle: why the answer works, its line to step through, and what every other move was worth. */
@customElement('parlour-solution-panel')
export class SolutionPanel extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: var(--space-3);
      }
      section.card {
        gap: var(--space-2);
        padding: var(--space-3);
      }
      .verdict {
        border-color: var(--accent);
        text-align: center;
      }
      h2 {
        font-size: 1.5rem;
      }
      ul {
        padding: 0;
        list-style: none;
      }
      li {
        display: flex;
        align-items: center;
        gap: var(--space-2);
        padding-block: 0.125rem;
      }
      li .clipped {
        flex: 1;
      }
      .right {
        color: var(--good);
        font-weight: 600;
      }
    `,
  ];

  @property() gameId!: GameId;
  @property({ attribute: false }) solution!: PuzzleSolution;
  /** How many moves of the line are on the board. */
  @property({ attribute: false }) step = 0;
  @property({ attribute: false }) onStep!: (step: number) => void;
  @property({ attribute: false }) onNext!: () => void;

  constructor() {
    super();
    this.whileConnected(() =>
      onPlainKey(({ key, repeat }) => {
        const by = stepForKey(key);
        const isNext = key.toLowerCase() === 'n' && !repeat;
        if (by !== null) this.#stepBy(by);
        if (isNext) this.onNext();
        return by !== null || isNext;
      }),
    );
  }

  override render(): TemplateResult {
    const { result, reason, answers, line, dueAt } = this.solution;
    const certainty = this.solution.isProven ? 'proven' : 'estimated';
    const [best] = answers.filter(({ move }) => move === line[0].move);
    return html`
      <section class="card stack verdict" aria-labelledby="heading">
        <div>
          <h2 id="heading" tabindex="-1">${t(`puzzles-result-${result}`)}</h2>
          <p><strong>${say(line[0].label)}</strong></p>
          <p>${say(reason)}</p>
          <p class="muted small">
            ${t(`puzzles-value-${certainty}`, { value: valueInWords(games[this.gameId], best.value, best.summary) })}
          </p>
          ${result === 'solved' ? nothing : html`<p class="muted small">${t('puzzles-comes-back', { when: fromNow(dueAt) })}</p>`}
        </div>
        <button class="primary" aria-keyshortcuts="N" title=${t('puzzles-next-tip')} @click=${this.onNext}>
          ${t('puzzles-next')} ${icon(ArrowRight)}
        </button>
      </section>
      <parlour-stepper
        .ply=${this.step}
        .last=${line.length}
        .onStep=${(by: number) => this.#stepBy(by)}
      ></parlour-stepper>
      <section class="card" aria-label=${t('puzzles-every-move')}>
        <ul class="small figures">
          ${answers.map((answer) => this.#answer(answer))}
        </ul>
      </section>
    `;
  }

  override firstUpdated(): void {
    if (this.solution.result === 'solved') {
      playSound('win');
      celebrate(this);
    }
    // The heading and not a button, so that an Enter meant for the board skips nothing.
    this.find('h2')?.focus();
  }

  #answer(answer: JudgedAnswer): TemplateResult {
    return html`
      <li class=${answer.solves ? 'right' : ''}>
        ${looks[this.gameId].moveMark(answer)}
        <span class="clipped">${say(answer.label)}</span>
        ${isProven(answer.value) ? say(answer.summary) : chancesInWords(answer.value.chances, false)}
        ${icon(answer.solves ? Check : X)}
      </li>
    `;
  }

  #stepBy(moves: number): void {
    this.onStep(Math.min(Math.max(this.step + moves, 0), this.solution.line.length));
  }
}
