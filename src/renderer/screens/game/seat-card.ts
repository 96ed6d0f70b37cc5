import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { games } from '../../../games/registry.ts';
import type { Seat } from '../../../games/seats.ts';
import type { MatchView } from '../../../shared/match-view.ts';
import { looks } from '../../boards/registry.ts';
import { faceOf } from '../../components/avatar.ts';
import { cssVariables } from '../../components/css-variables.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { peopleOf } from '../../flows/match-actions.ts';
import { say, t } from '../../words.ts';
import './timer.ts';

function statusOf({ seats, turn, ending }: MatchView, seat: Seat): string | null {
  const isComputer = seats[seat].player.kind === 'computer';
  if (ending?.winner === seat) return t('match-seat-winner');
  if (turn === seat) return isComputer ? t('match-seat-thinking') : t('match-seat-your-turn');
  return isComputer ? t('match-seat-computer') : null;
}

@customElement('parlour-seat-card')
export class SeatCard extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .card {
        display: flex;
        align-items: center;
        gap: clamp(var(--space-2), 1vw, var(--space-3));
        padding: clamp(var(--space-1), 100vh / 20 - 1.6rem, var(--space-3)) var(--space-3);
        border-width: 2px;
      }
      .card[aria-current] {
        border-color: var(--text);
      }
      .words {
        flex: 1;
        min-width: 0;
        line-height: 1.3;
      }
      .name {
        font-weight: 600;
      }
      .score {
        font-size: var(--text-title);
        font-weight: 700;
        line-height: 1;
      }
      parlour-timer {
        display: inline;
      }
      @media (forced-colors: active) {
        .card:not([aria-current]) {
          border-color: Canvas;
        }
      }
    `,
  ];

  @property({ attribute: false }) view!: MatchView;
  @property({ type: Number }) seat: Seat = 0;

  override render(): TemplateResult {
    const { view, seat } = this;
    const name = say(view.seats[seat].name);
    const { sideNames, keepsScore } = games[view.gameId];
    const { fill } = looks[view.gameId].seatColours(seat, view.position?.state ?? null);
    const timer =
      peopleOf(view).length === 2 && html`<parlour-timer .clock=${view.clock} .seats=${[seat]}></parlour-timer>`;
    const details = [sideNames && say(sideNames[seat]), timer, statusOf(view, seat)].filter(Boolean);
    return html`
      <div class="card" role="group" aria-label=${name} aria-current=${view.turn === seat || nothing}>
        <parlour-avatar .face=${faceOf(view.seats[seat])} ${cssVariables({ '--ring': fill })}></parlour-avatar>
        <div class="words">
          <p class="name clipped"><bdi>${name}</bdi></p>
          <p class="muted small clipped">${details.map((detail, index) => html`${index > 0 ? ' · ' : ''}${detail}`)}</p>
        </div>
        ${keepsScore ? html`<p class="score figures"><span class="for-readers">${t('match-score')} </span>${view.scores[seat]}</p>` : nothing}
      </div>
    `;
  }
}
