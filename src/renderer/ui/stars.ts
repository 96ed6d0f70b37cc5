import { css, html, type TemplateResult } from 'lit';
import { Star } from 'lucide-static';
import { range } from '../../base/arrays.ts';
import { MOST_STARS } from '../../features/daily/stars.ts';
import { t } from './words.ts';
import { icon } from './icon.ts';

export const starStyles = css`
  .stars,
  .stars > span {
    display: inline-flex;
    color: var(--outline);
  }
  .stars > .won {
    color: var(--warning);
  }
  .won svg {
    fill: var(--gold);
  }
`;

export const star = (isWon: boolean): TemplateResult => html`<span class=${isWon ? 'won' : ''}>${icon(Star)}</span>`;

/** Three stars, filled as far as they were won. */
export const starRow = (stars: number): TemplateResult => html`
  <span class="stars" role="img" aria-label=${t('daily-stars', { stars })}>
    ${range(MOST_STARS).map((index) => star(index < stars))}
  </span>
`;
