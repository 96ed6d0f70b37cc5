import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Timer } from 'lucide-static';
import type { MatchView } from '../../features/play/match-view.ts';
import type { Seat } from '../../games/seats.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { clockTime, exactTime } from '../ui/format.ts';
import { icon } from '../ui/icon.ts';
import { playSound } from '../ui/sounds.ts';
import { t } from '../ui/words.ts';
import { peopleOf } from './match-actions.ts';

const LAST_SECONDS_MS = 10_000;

/** The time that a seat has left. Main keeps the time; this only counts down from its last reading. */
@customElement('parlour-countdown')
export class CountdownClock extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      [role='timer'] {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: var(--space-1);
        border: 3px solid var(--line);
        border-radius: var(--radius);
        background: var(--surface);
        color: var(--muted);
        font-size: clamp(1.25rem, 4vh, 2rem);
        font-weight: 800;
        line-height: 1.3;
      }
      .icon {
        font-size: 0.7em;
      }
      .running[role='timer'] {
        border-color: var(--text);
        color: var(--text);
      }
      .short[role='timer'] {
        background: var(--clock-short);
        color: var(--ink-light);
      }
    `,
  ];

  @property({ attribute: false }) view!: MatchView;
  @property({ type: Number }) seat: Seat = 0;
  #readAt = 0;
  #shownMs = Infinity;
  #redraw = 0;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('view')) this.#readAt = performance.now();
  }

  override render(): TemplateResult {
    const ms = this.#leftMs;
    const isShort = ms < LAST_SECONDS_MS;
    return html`
      <p class="figures ${isShort ? 'short' : ''} ${this.#isRunning ? 'running' : ''}" role="timer">
        ${icon(Timer)}
        <span class="for-readers">${t('clock-left-for', { name: this.view.seats[this.seat].name })}</span>
        ${isShort ? exactTime(ms) : clockTime(ms)}
      </p>
    `;
  }

  override updated(): void {
    const [before, ms] = [this.#shownMs, (this.#shownMs = this.#leftMs)];
    clearTimeout(this.#redraw);
    if (!this.#isRunning || !this.isConnected || ms === 0) return;
    const isShort = ms < LAST_SECONDS_MS;
    const isNewSecond = Math.floor(ms / 1000) < Math.floor(before / 1000);
    if (isShort && isNewSecond && peopleOf(this.view).includes(this.seat)) playSound('tick');
    this.#redraw = window.setTimeout(() => this.requestUpdate(), isShort ? 100 : Math.max(50, ms % 1000));
  }

  get #isRunning(): boolean {
    return this.view.clock.running === this.seat;
  }

  get #leftMs(): number {
    const { countdown } = this.view;
    if (!countdown) return 0;
    const runMs = this.#isRunning ? Math.max(0, performance.now() - this.#readAt - countdown.standsMs) : 0;
    return Math.max(0, countdown.leftMs[this.seat] - runMs);
  }
}
