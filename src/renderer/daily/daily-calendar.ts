import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ChevronLeft, ChevronRight, Copy } from 'lucide-static';
import { range } from '../../base/arrays.ts';
import { addDays, daysOfMonth, WEEK, type Day } from '../../base/days.ts';
import type { DailyBest } from '../../features/daily/calls.ts';
import { games, type GameId } from '../../games/registry.ts';
import { ask } from '../bridge.ts';
import { showDialog } from '../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { columnOf, dayName, dayOfMonth, monthName, weekdayLetter } from '../ui/format.ts';
import { icon } from '../ui/icon.ts';
import { loadAlert } from '../ui/load-error.ts';
import { starRow, starStyles } from '../ui/stars.ts';
import { t } from '../ui/words.ts';
import { starsRule } from './daily-words.ts';
import { copyDailyResult, playDaily } from './play-daily.ts';

/** A month of daily boards with the user's stars. No day shows anything of its board. */
@customElement('parlour-daily-calendar')
export class DailyCalendar extends ParlourElement {
  static override styles = [
    commonStyles,
    starStyles,
    css`
      :host {
        display: grid;
        gap: var(--space-2);
      }
      /* Always six weeks high, so that the buttons stay under the pointer from month to month. */
      .days {
        display: grid;
        grid-template: auto repeat(6, 2.625rem) / repeat(7, minmax(0, 1fr));
        gap: var(--space-1);
        text-align: center;
      }
      .days button {
        flex-direction: column;
        gap: 0;
        min-width: 0;
        padding: 0;
        line-height: 1.2;
      }
      .days button:disabled {
        background: none;
      }
      .days button[aria-current='date'] {
        box-shadow: inset 0 0 0 2px var(--accent);
      }
      .stars {
        font-size: 0.6875rem;
      }
      button[aria-disabled='true'] {
        opacity: 0.45;
        pointer-events: none;
      }
    `,
  ];

  @property() gameId!: GameId;
  @property() today!: Day;
  @property({ attribute: false }) onAnswer!: (day: Day | null) => void;
  /** Any day of the month that is shown. */
  @state() private shown: Day | undefined;
  readonly #bests = new Map<Day, DailyBest | null>();

  /** A day at a time, the latest first, since each may have a par still to be found. */
  readonly #loading = new Task(this, {
    task: async (_, { signal }) => {
      for (const day of this.#days.filter((each) => each <= this.today && !this.#bests.has(each)).reverse()) {
        this.#bests.set(day, await ask('getDailyBest', { gameId: this.gameId, day }));
        this.requestUpdate();
        if (signal.aborted || !this.isConnected) return;
      }
    },
    args: () => [this.shown],
  });

  get #days(): Day[] {
    return daysOfMonth(this.shown ?? this.today);
  }

  override render(): TemplateResult {
    const days = this.#days;
    const [first] = days;
    const blanks = columnOf(first);
    const nextMonth = addDays(first, days.length);
    const todays = this.#bests.get(this.today);
    const { error } = this.#loading;
    return html`
      <div class="row spread">
        ${this.#monthButton(t('calendar-earlier'), ChevronLeft, addDays(first, -1))}
        <h3 aria-live="polite">${monthName(first)}</h3>
        ${this.#monthButton(t('calendar-later'), ChevronRight, nextMonth)}
      </div>
      <div class="days">
        ${range(WEEK).map((column) => html`<span class="muted small" aria-hidden="true">${weekdayLetter(addDays(first, column - blanks))}</span>`)}
        ${range(blanks).map(() => html`<span></span>`)} ${days.map((day) => this.#dayButton(day))}
      </div>
      ${error ? loadAlert(error) : nothing}
      <p class="muted small">${starsRule()} ${t('calendar-about')}</p>
      <div class="row end">
        ${todays ? html`<button @click=${() => this.#copy(todays)}>${icon(Copy)} ${t('daily-copy-today')}</button>` : nothing}
        <button @click=${() => this.onAnswer(null)}>${t('calendar-close')}</button>
      </div>
    `;
  }

  /** It closes first, or the word that it was copied would lie behind it. */
  #copy({ savedId }: DailyBest): void {
    this.onAnswer(null);
    void copyDailyResult(savedId);
  }

  /** It is never truly disabled, which would drop the keyboard's focus at the last month. */
  #monthButton(label: string, picture: string, day: Day): TemplateResult {
    const isFuture = day > this.today;
    const go = (): void => void (this.shown = isFuture ? this.shown : day);
    return html`
      <button class="quiet square" title=${label} aria-label=${label} aria-disabled=${isFuture} @click=${go}>
        ${icon(picture)}
      </button>
    `;
  }

  #dayButton(day: Day): TemplateResult {
    const stars = this.#bests.get(day)?.stars;
    const name = dayName(day);
    return html`
      <button
        class="figures"
        aria-label=${stars ? t('calendar-day-with-stars', { day: name, stars: t('daily-stars', { stars }) }) : name}
        aria-current=${day === this.today ? 'date' : 'false'}
        ?disabled=${day > this.today}
        @click=${() => this.onAnswer(day)}
      >
        ${dayOfMonth(day)} ${stars ? starRow(stars) : nothing}
      </button>
    `;
  }
}

/** Shows the calendar, and plays the day that is picked. */
export async function showCalendar(gameId: GameId, today: Day): Promise<void> {
  const day = await showDialog<Day>(
    t('daily-game', { game: games[gameId].name }),
    (answer) =>
      html`<parlour-daily-calendar .gameId=${gameId} .today=${today} .onAnswer=${answer}></parlour-daily-calendar>`,
  );
  if (day) await playDaily({ gameId, day }, day < today);
}
