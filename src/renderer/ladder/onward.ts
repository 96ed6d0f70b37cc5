// What the result card shows after a game on the ladder.
import { html, nothing, type TemplateResult } from 'lit';
import { nameAt } from '../../features/ladder/cast.ts';
import { LADDER_STARS } from '../../features/ladder/climb.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { goTo } from '../shell/route.ts';
import { starRow } from '../ui/stars.ts';
import { t } from '../ui/words.ts';
import { playRung, rungFace } from './play-rung.ts';

/** The way up after a win, or down after a run of losses. Null where the same opponent is next. */
export function nextRungButton({ gameId, ladder, ending, seats }: MatchView): TemplateResult | null {
  if (!ladder || !ending || ending.winner === 'draw') return null;
  const { rung, next } = ladder;
  const hasWon = seats[ending.winner].player.kind === 'user';
  if (hasWon ? next <= rung : next >= rung) return null;
  return html`
    <button class="primary" @click=${() => playRung(gameId, next)}>
      ${rungFace(next)} ${t(hasWon ? 'ladder-on-to' : 'ladder-step-down', { name: nameAt(next) })}
    </button>
  `;
}

/** The stars won against this opponent so far, and how to win another. */
export function rungStars({ gameId, ladder }: MatchView): TemplateResult | typeof nothing {
  if (!ladder || ladder.stars.length === 0) return nothing;
  const missing = LADDER_STARS.find((star) => !ladder.stars.includes(star));
  return html`
    <button
      class="quiet rung-stars"
      title=${t('ladder-open-tip')}
      @click=${() => goTo({ screen: 'ladder', gameId, rung: ladder.rung })}
    >
      ${starRow(ladder.stars.length)}
      ${missing ? html`<span class="muted small">${t('ladder-next-star', { goal: t(`ladder-star-${missing}`) })}</span>` : nothing}
    </button>
  `;
}
