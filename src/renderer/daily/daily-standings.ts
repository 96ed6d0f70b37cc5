import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CalendarDays, ChevronLeft, ChevronRight, EyeOff } from 'lucide-static';
import type { Day } from '../../base/days.ts';
import type { DailyStandings } from '../../features/daily/calls.ts';
import type { LeaderboardRow } from '../../features/leaders/calls.ts';
import type { GameId } from '../../games/registry.ts';
import { ask, bridge } from '../bridge.ts';
import { goTo } from '../shell/route.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { dayName } from '../ui/format.ts';
import { icon } from '../ui/icon.ts';
import { loadAlert } from '../ui/load-error.ts';
import { showRefusal } from '../ui/notices.ts';
import { say, t } from '../ui/words.ts';
import { dailyAction, dailyRule, WHY_NO_ROW } from './daily-words.ts';
import { playDaily } from './play-daily.ts';
import '../ui/empty-state.ts';
import '../leaders/standings.ts';

/** With no day named: today, or while that has no results, the latest day that has. */
async function load(gameId: GameId, day?: Day): Promise<DailyStandings> {
  const standings = await ask('getDailyStandings', { gameId, day });
  return !day && standings.rowCount === 0 && standings.earlier ? load(gameId, standings.earlier) : standings;
}

/** One day's leaderboard, and the way to the other days. */
@customElement('parlour-daily-standings')
export class DailyStandingsView extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: var(--space-5);
      }
      button[aria-disabled='true'] {
        opacity: 0.45;
        pointer-events: none;
      }
    `,
  ];

  @property() gameId!: GameId;
  @property() day: Day | undefined;

  readonly #standings = new Task(this, {
    task: ([gameId, day]) => load(gameId, day),
    args: () => [this.gameId, this.day] as const,
  });

  override render(): TemplateResult | typeof nothing {
    const { value, error } = this.#standings;
    if (error) return loadAlert(error);
    if (!value) return nothing;
    const { day, today, earlier, later } = value;
    return html`
      <div class="row spread">
        <div>
          <h2 aria-live="polite">${day === today ? t('leaders-daily-today') : dayName(day)}</h2>
          <p class="muted small">${t('leaders-daily-ranked-by')}</p>
        </div>
        <div class="row">
          ${this.#dayButton(t('leaders-daily-earlier'), ChevronLeft, earlier)}
          ${this.#dayButton(t('leaders-daily-later'), ChevronRight, later)}
        </div>
      </div>
      ${this.#results(value)}
    `;
  }

  /** It is never truly disabled, which would drop the keyboard's focus at the last day. */
  #dayButton(label: string, picture: string, day: Day | null): TemplateResult {
    const go = (): void => void (this.day = day ?? this.day);
    return html`
      <button class="square" title=${label} aria-label=${label} aria-disabled=${day === null} @click=${go}>
        ${icon(picture)}
      </button>
    `;
  }

  async #replay(day: Day, { userId }: LeaderboardRow): Promise<void> {
    const game = await bridge.call('getDailyGame', { gameId: this.gameId, day, userId });
    if (game.ok) goTo({ screen: 'review', game: game.value, ply: 0 });
    else showRefusal(game.error);
  }

  #results({ day, today, ownTry, rowCount, leaderboard }: DailyStandings): TemplateResult {
    const whyNoRow = ownTry === null || ownTry === 'ranked' ? null : WHY_NO_ROW[ownTry];
    if (leaderboard && rowCount > 0) {
      const open = (row: LeaderboardRow): Promise<void> => this.#replay(day, row);
      return html`
        <parlour-standings measure="margin" .leaderboard=${leaderboard} .onOpen=${open}></parlour-standings>
        ${whyNoRow ? html`<p class="muted small">${say(whyNoRow)}</p>` : nothing}
      `;
    }
    const isHidden = rowCount > 0;
    const play = html`<button class="primary" @click=${() => playDaily({ gameId: this.gameId, day })}>
      ${dailyAction(ownTry)}
    </button>`;
    return html`
      <parlour-empty-state
        class="card"
        .picture=${isHidden ? EyeOff : CalendarDays}
        heading=${isHidden ? t('leaders-daily-hidden', { count: rowCount }) : t('leaders-daily-empty')}
        text=${say(whyNoRow ?? dailyRule(this.gameId))}
      >
        ${day === today ? play : nothing}
      </parlour-empty-state>
    `;
  }
}
