import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowRight, Check, Star } from 'lucide-static';
import type { Verdict } from '../../../features/coach/verdict.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { icon } from '../../ui/icon.ts';
import { t } from '../../ui/words.ts';

/** Faults have the marks of chess, so that colour never stands alone. */
const MARKS: Readonly<Record<Verdict, string | TemplateResult>> = {
  best: icon(Star),
  good: icon(Check),
  forced: icon(ArrowRight),
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

/** A verdict in a small circle, `--size` across. */
@customElement('parlour-verdict-badge')
export class VerdictBadge extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        flex: none;
      }
      div {
        display: grid;
        place-items: center;
        width: var(--size, 1.125rem);
        height: var(--size, 1.125rem);
        border: 1px solid transparent;
        border-radius: 50%;
        background: var(--muted);
        color: var(--surface);
        font-size: calc(var(--size, 1.125rem) * 0.6);
        font-weight: 800;
        letter-spacing: -0.04em;
        line-height: 1;
      }
      .icon svg {
        width: 1.05em;
        height: 1.05em;
        stroke-width: 3;
      }
      .best {
        background: var(--good);
      }
      .best svg {
        fill: currentColor;
      }
      .inaccuracy {
        background: var(--info);
      }
      .mistake {
        background: var(--warning);
      }
      .blunder {
        background: var(--danger);
      }
    `,
  ];

  @property() verdict: Verdict = 'good';

  override render(): TemplateResult {
    return html`<div class=${this.verdict} role="img" aria-label=${t(`review-badge-${this.verdict}`)}>
      ${MARKS[this.verdict]}
    </div>`;
  }
}

export const verdictBadge = (verdict: Verdict): TemplateResult =>
  html`<parlour-verdict-badge .verdict=${verdict}></parlour-verdict-badge>`;
