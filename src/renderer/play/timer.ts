import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { ClockReading } from '../../features/play/clock.ts';
import type { Seat } from '../../games/seats.ts';
import { ParlourElement } from '../ui/element.ts';
import { clockTime } from '../ui/format.ts';
import { t } from '../ui/words.ts';

/** Shows the thinking time of `seats`. Main keeps the time; this only counts on from its last reading. */
@customElement('parlour-timer')
export class Timer extends ParlourElement {
  @property({ attribute: false }) clock!: ClockReading;
  @property({ attribute: false }) seats: readonly Seat[] = [];
  #readAt = 0;
  #tick = 0;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('clock')) this.#readAt = performance.now();
  }

  override render(): TemplateResult {
    return html`<span class="figures" role="timer" aria-label=${t('match-thinking-time')}
      >${clockTime(this.#ms)}</span
    >`;
  }

  override updated(): void {
    clearTimeout(this.#tick);
    if (!this.#isRunning || !this.isConnected) return;
    this.#tick = window.setTimeout(() => this.requestUpdate(), 1000 - (this.#ms % 1000));
  }

  get #isRunning(): boolean {
    return this.seats.some((seat) => seat === this.clock.running);
  }

  get #ms(): number {
    const sinceReading = this.#isRunning ? performance.now() - this.#readAt : 0;
    return this.seats.reduce<number>((total, seat) => total + this.clock.spentMs[seat], sinceReading);
  }
}
