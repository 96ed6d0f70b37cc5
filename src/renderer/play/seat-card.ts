import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { games } from '../../games/registry.ts';
import type { Seat } from '../../games/seats.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { looks } from '../boards/registry.ts';
import { faceOf } from '../ui/avatar.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import type { Mood } from '../ui/faces/robots.ts';
import { peopleOf } from './match-actions.ts';
import { animate } from '../ui/motion.ts';
import { SPRING } from '../ui/timing.ts';
import { say, t } from '../ui/words.ts';
import './timer.ts';

function statusOf({ seats, turn, far }: MatchView, seat: Seat, isWinner: boolean): string | null {
  const { player } = seats[seat];
  const isComputer = player.kind === 'computer';
  if (isWinner) return t('match-seat-winner');
  if (turn === seat && seat === far?.seat) return t('by-message-their-turn');
  if (turn === seat) return isComputer ? t('match-seat-thinking') : t('match-seat-your-turn');
  if (!isComputer) return null;
  return player.strength.level ? t(`level-${player.strength.level}`) : t('match-seat-computer');
}

/** A player at the table. On their turn the whole card lights up in their side's colour, and their face grows. */
@customElement('parlour-seat-card')
export class SeatCard extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .card {
        --face: clamp(3rem, 11vh, 5.5rem);
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: start;
        justify-items: center;
        height: 100%;
        padding: var(--space-3) var(--space-1) var(--space-2);
        border-width: 3px;
        box-shadow: none;
        line-height: 1.3;
        text-align: center;
      }
      .lit {
        border-color: var(--text);
        background: var(--fill);
        color: var(--ink);
      }
      parlour-avatar {
        --size: var(--face);
        --ring: var(--fill);
        margin-bottom: var(--space-2);
        scale: 0.74;
      }
      .lit parlour-avatar {
        --ring: var(--ink-light);
        scale: 1;
      }
      p {
        max-width: 100%;
      }
      .name {
        font-weight: 700;
      }
      .status {
        margin-block: 2px;
        min-height: 1.75rem;
        align-content: center;
      }
      .card:not(.lit) .small {
        color: var(--muted);
      }
      /* A plate of its own reads alike on every side's colour. */
      .lit:not(.over) .status {
        padding-inline: 0.375rem;
        border-radius: 0.875rem;
        background: var(--paint-white);
        color: var(--paint-ink);
        font-size: 1.0625rem;
        font-weight: 750;
        line-height: 1.1;
      }
      .score {
        font-size: clamp(1.75rem, 5.5vh, 2.75rem);
        font-weight: 800;
        line-height: 1.1;
      }
      parlour-timer {
        display: inline;
      }
      /* The result needs the room. */
      .over {
        --face: 1.75rem;
        grid-template-columns: auto minmax(0, 1fr);
        align-content: center;
        align-items: center;
        gap: 0 var(--space-1);
        padding: var(--space-1);
      }
      .over parlour-avatar {
        grid-row: span 2;
        margin: 0;
      }
      .over:not(:has(.score)):has(.status:empty) .name {
        grid-row: span 2;
      }
      .over .name {
        font-size: var(--text-small);
      }
      .over .status {
        min-height: 0;
        margin: 0;
        font-size: 0.75rem;
      }
      .over .score {
        font-size: 1.5rem;
      }
      .over:has(.score) .status,
      .over .status:empty,
      .over .side {
        display: none;
      }
      @media (forced-colors: active) {
        .lit {
          border-color: Highlight;
          outline: 3px solid Highlight;
        }
        .card:not(.lit) {
          border-width: 1px;
          margin: 2px;
        }
      }
    `,
  ];

  @property({ attribute: false }) view!: MatchView;
  @property({ type: Number }) seat: Seat = 0;
  /** These wait for the board, and so may be behind the view. */
  @property({ attribute: false }) mood: Mood | undefined;
  @property({ type: Number }) score = 0;
  @property({ type: Boolean }) isOver = false;

  override render(): TemplateResult {
    const { view, seat, isOver } = this;
    const name = say(view.seats[seat].name);
    const { sideNames, keepsScore } = games[view.gameId];
    const { fill, ink } = looks[view.gameId].seatColours(seat, view.position?.state ?? null);
    const isWinner = isOver && view.ending?.winner === seat;
    const timer =
      peopleOf(view).length === 2 &&
      !view.countdown &&
      html`<parlour-timer .clock=${view.clock} .seats=${[seat]}></parlour-timer>`;
    const details = [sideNames && say(sideNames[seat]), timer].filter(Boolean);
    return html`
      <div
        class=${classMap({ card: true, lit: isWinner || view.turn === seat, over: isOver })}
        role="group"
        aria-label=${name}
        aria-current=${view.turn === seat || nothing}
        ${cssVariables({ '--fill': fill, '--ink': ink })}
      >
        <parlour-avatar .face=${faceOf(view.seats[seat], this.mood)}></parlour-avatar>
        <p class="name clipped"><bdi>${name}</bdi></p>
        ${keepsScore ? html`<p class="score figures"><span class="for-readers">${t('match-score')} </span>${this.score}</p>` : nothing}
        <p class="status small">${statusOf(view, seat, isWinner)}</p>
        <p class="side small">${details.map((detail, index) => html`${index > 0 ? ' · ' : ''}${detail}`)}</p>
      </div>
    `;
  }

  override updated(changed: PropertyValues<this>): void {
    const timing = { duration: 380, easing: SPRING };
    if (changed.get('score') !== undefined) animate(this.find('.score'), [{ scale: 1.45 }, { scale: 1 }], timing);
    if (changed.has('mood') && this.mood === 'bombed')
      animate(this.find('parlour-avatar'), [{ rotate: '-30deg' }, { rotate: '0deg' }], timing);
    const old = changed.get('view');
    const hasGotTurn = old && old.turn !== this.seat && this.view.turn === this.seat;
    if (hasGotTurn) animate(this.find('parlour-avatar'), [{ scale: 0.74 }, { scale: 1 }], timing);
  }
}
