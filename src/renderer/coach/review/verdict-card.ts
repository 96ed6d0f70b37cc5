import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Lightbulb } from 'lucide-static';
import type { Message } from '../../../base/message.ts';
import { type JudgedMove, playedValue } from '../../../features/coach/review.ts';
import { isVerdictProven } from '../../../features/coach/verdict.ts';
import type { Game, GameState } from '../../../games/game.ts';
import { type MoveValue, provenOutcome } from '../../../games/move-value.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { icon } from '../../ui/icon.ts';
import { say, t, tHtml } from '../../ui/words.ts';
import { isProven, listLine, valueInWords } from '../../studies/words.ts';
import { verdictBadge } from './verdict-badge.ts';

const LONGEST_LINE = 6;

/** The better move and the play expected after it. Empty if there was none. */
export const betterLine = ({ move, verdict, values: [best] }: JudgedMove): readonly string[] =>
  verdict === 'best' || move === best.move ? [] : best.line.slice(0, LONGEST_LINE);

export interface VerdictView {
  readonly game: Game;
  readonly judged: JudgedMove;
  /** The position in which the move was chosen. */
  readonly before: GameState;
  readonly showsBetter: boolean;
  readonly toggleBetter: () => void;
}

/** An estimate says so itself, by "about". */
function certaintyOf(judged: JudgedMove): unknown {
  if (!isProven(playedValue(judged))) return nothing;
  return html`<span class="muted"
    >· ${t(isVerdictProven(judged) ? 'review-certainty-proven' : 'review-certainty-mixed')}</span
  >`;
}

/** Where it has nothing more to say, an engine gives the move's proven value as its reason. */
const statesValue = (reason: Message, best: MoveValue, summary: Message): boolean =>
  reason.code === summary.code || reason.code === `reason-proven-${provenOutcome(best)}`;

/** Why the best move is best, naming it if it was not played. Its value is never told twice. */
function caseForBest({ game, judged, before }: VerdictView): unknown {
  const { move, reason, values } = judged;
  const [best] = values;
  const summary = game.notation.summarise(best, before);
  const addsToValue = !statesValue(reason, best, summary);
  const [better] = listLine(game, before, betterLine(judged).slice(0, 1));
  if (!better) return addsToValue && move === best.move ? t('review-reason', { reason }) : nothing;
  const label = html`<strong>${say(better.label)}</strong>`;
  const value = valueInWords(game, best, summary);
  return addsToValue
    ? tHtml('review-better-with-value', { move: label, reason, value })
    : tHtml('review-better', { move: label, reason });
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
      @media (height < 700px) {
        /* The moves need the room more. */
        section.card {
          gap: var(--space-1);
          min-height: 0;
          padding-block: var(--space-2);
          position: relative;
        }
        section h2 {
          padding-inline-end: 2.25rem;
        }
        section button {
          position: absolute;
          inset: var(--space-1) var(--space-1) auto auto;
          gap: 0;
        }
        button .label {
          display: none;
        }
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

  @property({ attribute: false }) judgement: VerdictView | null = null;
  /** Why there is no judgement: no move has one yet, or this one was given, or is a side move. */
  @property() whyNone: 'none' | 'given' | 'side' = 'none';

  override render(): TemplateResult {
    const { judgement } = this;
    const start = html`<p class="muted small">${t(`review-verdict-${this.whyNone}`)}</p>`;
    return html`
      <section class="card stack" aria-label=${t('review-verdict')}>
        <div role="status">${judgement ? this.#verdict(judgement) : start}</div>
        ${judgement && betterLine(judgement.judged).length > 0 ? this.#toggle(judgement) : nothing}
      </section>
    `;
  }

  #verdict(judgement: VerdictView): TemplateResult {
    const { game, judged, before } = judgement;
    const { move, verdict } = judged;
    const [played] = listLine(game, before, [move]);
    const continuation = listLine(game, before, betterLine(judged))
      .slice(1)
      .map(({ label }) => say(label));
    const own = playedValue(judged);
    const finding = judged.lesson?.finding;
    return html`
      <h2>
        <span aria-hidden="true">${verdictBadge(verdict)}</span>
        ${t(`review-verdict-${verdict}`, { move: played.label })}
      </h2>
      <p class="small">
        ${valueInWords(game, own, game.notation.summarise(own, before))} ${certaintyOf(judged)}
        ${finding ? html`· <strong>${t(`theme-${finding.theme}`)}</strong>` : nothing}
      </p>
      <p class="small muted">${caseForBest(judgement)}</p>
      ${continuation.length > 0 ? html`<p class="for-readers">${t('review-continuation', { moves: continuation.join('; ') })}</p>` : nothing}
    `;
  }

  #toggle({ showsBetter, toggleBetter }: VerdictView): TemplateResult {
    return html`
      <button
        class="small"
        aria-pressed=${showsBetter}
        aria-keyshortcuts="B"
        aria-label=${t('review-show-better')}
        title=${t('review-show-better')}
        @click=${toggleBetter}
      >
        ${icon(Lightbulb)} <span class="label">${t('review-show-better')}</span>
      </button>
    `;
  }
}
