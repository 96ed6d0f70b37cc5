import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CalendarDays, Check, Flame } from 'lucide-static';
import { addDays, DAY_MS, startOf } from '../../base/days.ts';
import type { DailyStatus } from '../../features/daily/calls.ts';
import { games, type GameId } from '../../games/registry.ts';
import { goTo } from '../shell/route.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { weekdayLetter } from '../ui/format.ts';
import { icon } from '../ui/icon.ts';
import { say, t } from '../ui/words.ts';
import { dailyAction, dailyRule, WHY_NO_ROW } from './daily-words.ts';
import { playDaily } from './play-daily.ts';

function news(gameId: GameId, { ownTry, ownRow, rowCount, isYesterdayUnfinished }: DailyStatus): string {
  if (isYesterdayUnfinished) return t('home-daily-yesterday');
  if (ownRow && rowCount === 1) return t('home-daily-played');
  if (ownRow) return t('home-daily-standing', { margin: ownRow.margin, rank: ownRow.rank, total: rowCount });
  return say(ownTry === null || ownTry === 'ranked' ? dailyRule(gameId) : WHY_NO_ROW[ownTry]);
}

const dayMark = ({ day, isPlayed }: DailyStatus['week'][number]): TemplateResult =>
  html`<span class="day ${isPlayed ? 'played' : ''}">${isPlayed ? icon(Check) : weekdayLetter(day)}</span>`;

/** Today's board on the home screen. It never pictures the deal, since seeing that spends the try. */
@customElement('parlour-daily-card')
export class DailyCard extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        container-type: inline-size;
      }
      section.row {
        gap: var(--space-3) var(--space-4);
        padding-block: var(--space-3);
      }
      section > .icon {
        padding: var(--space-3);
        border-radius: var(--radius);
        background: var(--accent-wash);
        color: var(--accent);
        font-size: var(--text-large);
      }
      .words {
        flex: 1 1 9rem;
      }
      .week,
      .streak {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: var(--space-1);
      }
      button.calendar {
        position: relative;
        flex-direction: column;
        gap: var(--space-1);
        padding: 0.375rem var(--space-2) 0.125rem;
        border-color: var(--line);
        font-weight: inherit;
      }
      .day {
        display: grid;
        place-items: center;
        width: 1.375rem;
        height: 1.375rem;
        border-radius: 50%;
        background: var(--raised);
        color: var(--muted);
        font-size: 0.6875rem;
        font-weight: 600;
      }
      .day:last-child {
        outline: 2px solid var(--accent);
      }
      .played {
        background: var(--gold);
        color: var(--ink-dark);
      }
      @container (width < 48rem) {
        section > .icon {
          display: none;
        }
      }
    `,
  ];

  @property() gameId!: GameId;
  @property({ attribute: false }) status!: DailyStatus;

  #midnight = 0;

  /** Tells the screen when the day that it shows is over. */
  override updated(): void {
    clearTimeout(this.#midnight);
    const untilTomorrow = startOf(addDays(this.status.today, 1)) - Date.now();
    const wait = Math.min(DAY_MS, Math.max(1000, untilTomorrow));
    this.#midnight = window.setTimeout(() => this.dispatchEvent(new Event('outdated')), wait);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#midnight);
  }

  override render(): TemplateResult {
    const { gameId, status } = this;
    const { today, ownTry, streak, week, isYesterdayUnfinished } = status;
    const finishYesterday = (): unknown => playDaily({ gameId, day: addDays(today, -1) });
    const isOver = ownTry !== null && ownTry !== 'running';
    const current = t('home-daily-streak', { days: streak.current });
    const run =
      streak.best > streak.current ? t('home-daily-streak-with-best', { streak: current, best: streak.best }) : current;
    const openCalendar = async (): Promise<void> => (await import('./daily-calendar.ts')).showCalendar(gameId, today);
    const showStandings = (): void => goTo({ screen: 'leaders', daily: { gameId } });
    return html`
      <section class="card row" aria-labelledby="heading">
        ${icon(CalendarDays)}
        <div class="words">
          <h2 id="heading">${t('daily-game', { game: games[gameId].name })}</h2>
          <p class="muted small">${news(gameId, status)}</p>
        </div>
        <button class="calendar quiet" title=${t('calendar-open')} aria-haspopup="dialog" @click=${openCalendar}>
          <span class="for-readers">${t('calendar-open')}</span>
          <span class="week" aria-hidden="true">${week.map(dayMark)}</span>
          <span class="streak muted small">${icon(Flame)} ${run}</span>
        </button>
        <div class="row">
          ${isOver ? html`<button @click=${showStandings}>${t('home-daily-results')}</button>` : nothing}
          ${isYesterdayUnfinished ? html`<button @click=${finishYesterday}>${t('home-daily-finish-yesterday')}</button>` : nothing}
          <button @click=${() => playDaily({ gameId, day: today })}>${dailyAction(ownTry)}</button>
        </div>
      </section>
    `;
  }
}
