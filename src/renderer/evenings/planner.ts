import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import {
  type EveningPlan,
  FEWEST_ENTRANTS,
  FORMATS,
  MATCH_LENGTHS,
  MOST_ENTRANTS,
  newEvening,
} from '../../features/evenings/evening.ts';
import { lengthInWords, lengthLeft } from '../../features/evenings/length.ts';
import { isPerson, type Player } from '../../features/play/record.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { segments } from '../ui/fields.ts';
import { user } from '../play/seating.ts';
import { login } from '../accounts/login.ts';
import { say, t } from '../ui/words.ts';
import { startEvening } from './actions.ts';
import { isSamePlayer } from './player-picker.ts';

/** Who plays what, before an evening starts. */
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
      .segments {
        display: grid;
        grid-template-columns: 1fr 1fr;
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
  @state() private plan: EveningPlan = { format: 'league', bestOf: 3, gameIds: GAME_IDS };

  get #problem(): string | null {
    const { length } = this.players;
    if (length < FEWEST_ENTRANTS || length > MOST_ENTRANTS) {
      return t('evening-player-count', { least: FEWEST_ENTRANTS, most: MOST_ENTRANTS });
    }
    return this.players.some(isPerson) ? null : t('evening-needs-a-person');
  }

  override render(): TemplateResult {
    const { players, plan } = this;
    const problem = this.#problem;
    const toggle = (player: Player): void => {
      const others = this.players.filter((each) => !isSamePlayer(each, player));
      this.players = others.length < this.players.length ? others : [...others, player];
    };
    return html`
      <section class="card stack" aria-labelledby="who">
        <h2 id="who">${t('evening-who')}</h2>
        <parlour-player-picker .picked=${players} .onPick=${toggle}></parlour-player-picker>
      </section>
      <div class="card stack">
        ${this.#gameField()} ${players.length === FEWEST_ENTRANTS ? this.#matchField() : this.#formatField()}
        <p role="status" class=${problem ? 'muted' : ''}>
          ${problem ?? say(lengthInWords(lengthLeft(newEvening(plan, players))))}
        </p>
        <button class="primary" ?disabled=${problem !== null} @click=${() => startEvening(plan, players)}>
          ${t('evening-start')}
        </button>
      </div>
    `;
  }

  #change(change: Partial<EveningPlan>): void {
    this.plan = { ...this.plan, ...change };
  }

  #gameField(): TemplateResult {
    const { gameIds } = this.plan;
    return segments<GameId | null>({
      label: t('evening-game'),
      options: [
        { value: null, label: t('evening-mix') },
        ...GAME_IDS.map((id) => ({ value: id, label: say(games[id].name) })),
      ],
      value: gameIds.length > 1 ? null : gameIds[0],
      onChange: (gameId) => this.#change({ gameIds: gameId ? [gameId] : GAME_IDS }),
    });
  }

  #matchField(): TemplateResult {
    return segments({
      label: t('evening-best-of'),
      options: MATCH_LENGTHS.map((value) => ({ value, label: String(value) })),
      value: this.plan.bestOf,
      onChange: (bestOf) => this.#change({ bestOf }),
    });
  }

  #formatField(): TemplateResult {
    const options = FORMATS.map((value) => ({ value, label: t(`evening-format-${value}`) }));
    const value = this.plan.format;
    return html`
      <div class="field">
        ${segments({ label: t('evening-format'), options, value, onChange: (format) => this.#change({ format }) })}
        <p class="muted small">${t(`evening-rules-${value}`)}</p>
      </div>
    `;
  }
}
