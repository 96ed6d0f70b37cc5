import { css, html, type TemplateResult } from 'lit';
import { GAMES_PER_PAGE } from '../../features/history/calls.ts';
import { t } from './words.ts';

export const pagerStyles = css`
  .pager button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
`;

/** The way to the other pages of a list of `total` games. */
export function pager(
  page: number,
  total: number,
  onTurn: (page: number) => void,
  [back, on] = [t('games-newer'), t('games-older')],
): TemplateResult {
  const first = page * GAMES_PER_PAGE;
  const turnTo = (label: string, next: number): TemplateResult => {
    const isThere = next >= 0 && next * GAMES_PER_PAGE < total;
    return html`<button aria-disabled=${!isThere} @click=${() => isThere && onTurn(next)}>${label}</button>`;
  };
  const range = { from: first + 1, to: Math.min(total, first + GAMES_PER_PAGE), total };
  return html`
    <nav class="row spread pager" aria-label=${t('games-pages')} ?hidden=${total <= GAMES_PER_PAGE}>
      ${turnTo(back, page - 1)}
      <p class="muted small figures" role="status">${t('games-page-range', range)}</p>
      ${turnTo(on, page + 1)}
    </nav>
  `;
}
