import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Lightbulb } from 'lucide-static';
import { isVerdictProven, type JudgedMove, playedValue } from '../../../core/coach/review.ts';
import type { Verdict } from '../../../core/coach/verdict.ts';
import type { Game, GameState } from '../../../games/game.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { icon } from '../../components/icon.ts';
import { listLine, valueInWords } from '../study/words.ts';
import { verdictBadge } from './verdict-badge.ts';

const LONGEST_LINE = 6;

const VERDICTS: Readonly<Record<Verdict, string>> = {
  best: 'is best',
  good: 'is good',
  forced: 'is forced',
  inaccuracy: 'is an inaccuracy',
  mistake: 'is a mistake',
  blunder: 'is a blunder',
};

/** The better move and the play expected after it. Empty if there was none. */
export const betterLine = ({ verdict, values }: JudgedMove): readonly string[] =>
  verdict === 'best' || verdict === 'forced' ? [] : values[0].line.slice(0, LONGEST_LINE);

/** Why the best move is best. The reason may already state its value. */
function caseFor({ values: [best], reason }: JudgedMove): string {
  const sentences = reason?.startsWith(best.summary) ? [reason] : [reason, valueInWords(best)];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

export interface Judgement {
  readonly game: Game;
  readonly judged: JudgedMove;
  /** The position in which the move was chosen. */
  readonly before: GameState;
  readonly showsBetter: boolean;
  readonly toggleBetter: () => void;
}

function certaintyOf(judged: JudgedMove): string {
  if (isVerdictProven(judged)) return 'proven';
  return playedValue(judged).proof === null ? 'estimated' : 'proven, but other moves are estimated';
}

/** What the review says of one move. */
@customElement('parlour-verdict-card')
export class VerdictCard extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      section.card {
        justify-content: space-between;
        gap: var(--space-2);
        /* As tall as a fault's, so that the moves below stay put while the player steps. */
        min-height: 8.75rem;
        padding: var(--space-3);
      }
      h2 {
        --size: 1.375rem;
        display: flex;
        align-items: center;
        gap: var(--space-2);
        margin-bottom: var(--space-1);
        font-size: var(--text-body);
      }
      button {
        min-height: 2rem;
        padding-inline: var(--space-2);
      }
      button[aria-pressed='true'] {
        border-color: var(--accent);
        background: var(--accent-wash);
        color: var(--accent);
      }
    `,
  ];

  /** Null at the start of the game. */
  @property({ attribute: false }) judgement: Judgement | null = null;

  override render(): TemplateResult {
    const { judgement } = this;
    const start = html`<p class="muted small">
      Step through the game with the arrow keys, or pick a point on the graph.
    </p>`;
    return html`
      <section class="card stack" aria-label="Verdict">
        <div role="status">${judgement ? this.#verdict(judgement) : start}</div>
        ${judgement && betterLine(judgement.judged).length > 0 ? this.#toggle(judgement) : nothing}
      </section>
    `;
  }

  #verdict({ game, judged, before }: Judgement): TemplateResult {
    const { move, verdict, values, reason } = judged;
    const [played] = listLine(game, before, [move]);
    const [better, ...after] = listLine(game, before, betterLine(judged));
    const own = playedValue(judged);
    return html`
      <h2><span aria-hidden="true">${verdictBadge(verdict)}</span> ${played.label} ${VERDICTS[verdict]}</h2>
      <p class="small">${valueInWords(own)} <span class="muted">· ${certaintyOf(judged)}</span></p>
      <p class="small muted">
        ${better ? html`Better: <strong>${better.label}</strong>. ${caseFor(judged)}` : nothing}
        ${reason && move === values[0].move && !reason.startsWith(own.summary) ? `${reason}.` : nothing}
      </p>
      ${after.length > 0 ? html`<p class="for-readers">Then ${after.map(({ label }) => label).join('; ')}.</p>` : nothing}
    `;
  }

  #toggle({ showsBetter, toggleBetter }: Judgement): TemplateResult {
    return html`
      <button class="small" aria-pressed=${showsBetter} aria-keyshortcuts="B" @click=${toggleBetter}>
        ${icon(Lightbulb)} Show the better move
      </button>
    `;
  }
}
