import { css, html, type TemplateResult } from 'lit';
import { ChartSpline, X } from 'lucide-static';
import { t } from '../../ui/words.ts';
import { choice, speech } from '../lessons/speech.ts';

export const progressStyles = css`
  progress {
    display: block;
    width: 100%;
    height: 0.375rem;
    overflow: hidden;
    border-radius: 1rem;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--raised);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
`;

/** The panel while a review is made. It keeps the figures back, since the lessons will take its place. */
export const lookingPanel = (fraction: number, showMoves: () => void, cancel: () => void): TemplateResult => html`
  ${speech('teaching', t('review-looking'), t('review-looking-why'), html`<progress aria-label=${t('review-running')} .value=${fraction}></progress>`)}
  <div class="choices">
    ${[choice(ChartSpline, t('review-moves-and-graph'), showMoves), choice(X, t('cancel'), cancel)]}
  </div>
`;
