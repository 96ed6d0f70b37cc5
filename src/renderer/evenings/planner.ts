import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import {
  boardOf,
  type EveningPlan,
  FEWEST_ENTRANTS,
  MATCH_LENGTHS,
  MOST_ENTRANTS,
  newEvening,
} from '../../features/evenings/evening.ts';
import { lengthInWords, lengthLeft, planThatFits, schedulesFor, type Wishes } from '../../features/evenings/length.ts';
import { isPerson, type Player } from '../../features/play/record.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { ask } from '../bridge.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { dropdown, segments, toggle } from '../ui/fields.ts';
import { user } from '../play/seating.ts';
import { clockField } from '../play/setup/clock-field.ts';
import { login } from '../accounts/login.ts';
import { say, t } from '../ui/words.ts';
import { startEvening } from './actions.ts';
import { isSamePlayer } from './player-picker.ts';

const MINUTES_TO_CHOOSE = [30, 45, 60, 90, 120, 180, 240];

const timeInWords = (minutes: number): string =>
  minutes % 60 === 0 ? t('evening-hours', { hours: minutes / 60 }) : t('evening-minutes', { minutes });

/** Who plays what and for how long, before an evening starts. */
@customElement('parlour-evening-planner')
export class Planner extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
        align-items: start;
        gap: var(--space-4);
      }
      /* Unfolded, it can be taller than the window. */
      .plan:not(:has([open])) {
        position: sticky;
        top: var(--space-4);
      }
      .games .segments {
        display: grid;
        grid-template-columns: 1fr 1fr;
      }
      .card.plan,
      details .stack {
        gap: var(--space-3);
      }
      button.primary {
        min-height: 3rem;
        font-size: var(--text-large);
      }
      [role='status'] {
        font-weight: 600;
        text-align: center;
      }
    `,
  ];

  @state() private players: readonly Player[] = login.value.me ? [user(login.value.me.id)] : [];
  @state() private wishes: Wishes = { minutes: 60, gameIds: GAME_IDS, hasEvenStarts: true };
  /** A match's length, where the players have overruled the one that fits. */
  @state() private bestOf: number | null = null;

  readonly #pace = new Task(this, { task: () => ask('getPace'), args: () => [] });

  get #problem(): string | null {
    const { length } = this.players;
    if (length < FEWEST_ENTRANTS || length > MOST_ENTRANTS) {
      return t('evening-player-count', { least: FEWEST_ENTRANTS, most: MOST_ENTRANTS });
    }
    return this.players.some(isPerson) ? null : t('evening-needs-a-person');
  }

  override render(): TemplateResult {
    const { players, wishes } = this;
    const pace = this.#pace.value ?? {};
    const fitting = planThatFits(wishes, players, pace);
    const plan = { ...fitting, bestOf: this.bestOf ?? fitting.bestOf };
    const length = lengthLeft(newEvening(plan, players), pace);
    const problem = this.#problem;
    const pick = (player: Player): void => {
      const others = this.players.filter((each) => !isSamePlayer(each, player));
      this.players = others.length < this.players.length ? others : [...others, player];
    };
    return html`
      <section class="card stack" aria-labelledby="who">
        <h2 id="who">${t('evening-who')}</h2>
        <parlour-player-picker .picked=${players} .onPick=${pick}></parlour-player-picker>
      </section>
      <div class="card stack plan">
        ${this.#timeField()}
        <div class="games">${this.#gameField()}</div>
        ${players.length === FEWEST_ENTRANTS ? this.#matchField(plan) : this.#formatField(plan)} ${this.#rareFields()}
        <p role="status" class=${problem ? 'muted' : ''}>
          ${problem ?? (length.minutes > wishes.minutes ? t('evening-too-long', { length: lengthInWords(length) }) : say(lengthInWords(length)))}
        </p>
        <button class="primary" ?disabled=${problem !== null} @click=${() => startEvening(plan, players)}>
          ${t('evening-start')}
        </button>
      </div>
    `;
  }

  #wish(change: Partial<Wishes>): void {
    this.wishes = { ...this.wishes, ...change };
  }

  #timeField(): TemplateResult {
    return dropdown({
      label: t('evening-time'),
      options: MINUTES_TO_CHOOSE.map((value) => ({ value, label: timeInWords(value) })),
      value: this.wishes.minutes,
      onChange: (minutes) => {
        this.bestOf = null;
        this.#wish({ minutes, format: undefined });
      },
    });
  }

  #gameField(): TemplateResult {
    const { gameIds } = this.wishes;
    return segments<GameId | null>({
      label: t('evening-game'),
      options: [
        { value: null, label: t('evening-mix') },
        ...GAME_IDS.map((id) => ({ value: id, label: say(games[id].name) })),
      ],
      value: gameIds.length > 1 ? null : gameIds[0],
      onChange: (gameId) => this.#wish({ gameIds: gameId ? [gameId] : GAME_IDS }),
    });
  }

  #matchField(plan: EveningPlan): TemplateResult {
    return segments({
      label: t('evening-best-of'),
      options: MATCH_LENGTHS.map((value) => ({ value, label: String(value) })),
      value: plan.bestOf,
      onChange: (bestOf) => (this.bestOf = bestOf),
    });
  }

  #formatField({ format: value, rounds = 0 }: EveningPlan): TemplateResult | typeof nothing {
    if (this.players.length < FEWEST_ENTRANTS) return nothing;
    const formats = new Set(schedulesFor(this.players.length).map(({ format }) => format));
    const options = [...formats].map((format) => ({ value: format, label: t(`evening-format-${format}`) }));
    return html`
      <div class="field">
        ${segments({ label: t('evening-format'), options, value, onChange: (format) => this.#wish({ format }) })}
        <p class="muted small">
          ${value === 'swiss' ? t('evening-rules-swiss', { rounds }) : t(`evening-rules-${value}`)}
        </p>
      </div>
    `;
  }

  #rareFields(): TemplateResult {
    const { wishes } = this;
    const withBoards = wishes.gameIds.filter((gameId) => games[gameId].ranking.variants.length > 1);
    const boardField = (gameId: GameId): TemplateResult =>
      segments({
        label: say(games[gameId].name),
        options: games[gameId].ranking.variants.map(({ id, name }) => ({ value: id, label: say(name) })),
        value: boardOf(wishes, gameId).id,
        onChange: (board) => this.#wish({ boards: { ...this.wishes.boards, [gameId]: board } }),
      });
    return html`
      <details>
        <summary>${t('setup-more-options')}</summary>
        <div class="stack">
          ${withBoards.map(boardField)} ${clockField(wishes.clock, (clock) => this.#wish({ clock }))}
          ${toggle({
            label: t('setup-even-start'),
            detail: t('evening-even-starts'),
            isOn: wishes.hasEvenStarts ?? false,
            onChange: (hasEvenStarts) => this.#wish({ hasEvenStarts }),
          })}
        </div>
      </details>
    `;
  }
}
