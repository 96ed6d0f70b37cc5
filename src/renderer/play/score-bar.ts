import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Pair, SEATS } from '../../games/seats.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { looks } from '../boards/registry.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { t } from '../ui/words.ts';

/** Each player's share grows from their own side, and what is still open lies between. The notch is half way. */
@customElement('parlour-score-bar')
export class ScoreBar extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .bar {
        position: relative;
        display: flex;
        height: 1.125rem;
        border-radius: 1rem;
        background: var(--raised);
        forced-color-adjust: none;
      }
      .share {
        flex: var(--share) 0 0;
        min-width: 0.6rem;
        border: 1.5px solid var(--text);
        border-radius: 1rem 0.2rem 0.2rem 1rem;
        background: var(--fill);
      }
      .share:last-child {
        scale: -1 1;
      }
      .open {
        flex: var(--share) 0 0;
      }
      .bar::after {
        content: '';
        position: absolute;
        inset: -0.25rem calc(50% - 2px);
        border: 1px solid var(--page);
        border-radius: 2px;
        background: var(--text);
      }
      p {
        margin-top: var(--space-1);
        text-align: center;
      }
    `,
  ];

  @property({ attribute: false }) view!: MatchView;
  @property({ attribute: false }) scores!: Pair<number>;
  @property({ type: Boolean }) isOver = false;

  override render(): TemplateResult {
    const { gameId, position } = this.view;
    const look = looks[gameId];
    const open = position ? (look.openCells?.(position.state) ?? 0) : 0;
    // Points that are still on their way have left the board, and keep their room in the middle.
    const onTheirWay = SEATS.reduce<number>((sum, seat) => sum + this.view.scores[seat] - this.scores[seat], 0);
    const [first, second] = SEATS.map((seat) => {
      const { fill } = look.seatColours(seat, position?.state ?? null);
      return html`<span class="share" ${cssVariables({ '--share': this.scores[seat], '--fill': fill })}></span>`;
    });
    return html`
      <div class="bar">
        ${first}<span class="open" ${cssVariables({ '--share': Math.max(0, open + onTheirWay) })}></span>${second}
      </div>
      <p class="muted small figures" ?hidden=${this.isOver}>
        ${position ? t('match-open-cells', { count: open }) : t('match-paused')}
      </p>
    `;
  }
}
