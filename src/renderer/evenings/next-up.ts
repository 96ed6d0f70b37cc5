import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Play } from 'lucide-static';
import { boardOf, nameOfBoard } from '../../features/evenings/evening.ts';
import type { Handicap } from '../../features/play/handicap.ts';
import { isPerson } from '../../features/play/record.ts';
import { games } from '../../games/registry.ts';
import { forEachSeat, type Seat } from '../../games/seats.ts';
import type { EveningView, NextUp } from '../../features/evenings/calls.ts';
import { faceOf } from '../ui/avatar.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { colourOf } from '../ui/faces/face.ts';
import { icon } from '../ui/icon.ts';
import { named } from '../ui/format.ts';
import { focusedElement, onPlainKey } from '../ui/keys.ts';
import { say, t, tHtml } from '../ui/words.ts';
import '../play/handicap/control.ts';
import { playNext, sitOut } from './actions.ts';

/** The two who play next, large enough to be seen from across the room. */
@customElement('parlour-next-up')
export class NextUpCard extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        container-type: inline-size;
      }
      section.card {
        --wash-0: color-mix(in srgb, var(--tint-0) 24%, var(--surface));
        --wash-1: color-mix(in srgb, var(--tint-1) 24%, var(--surface));
        align-items: center;
        /* From the top, so that nothing moves under the pointer when the players change. */
        gap: max(var(--space-2), 8vh - 2.75rem);
        padding-block: max(var(--space-3), 10vh - 3rem);
        background: linear-gradient(100deg, var(--wash-0), var(--surface) 45% 55%, var(--wash-1));
        text-align: center;
      }
      h2 {
        font-size: clamp(1.5rem, min(6cqi, 5vh), 3.25rem);
      }
      .game {
        font-size: clamp(1rem, min(3.2cqi, 3vh), 1.75rem);
      }
      .sides {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
        width: 100%;
        --size: min(32cqi, 27vh);
      }
      .side {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: start;
        justify-items: center;
        gap: var(--space-1);
      }
      parlour-avatar {
        margin-bottom: calc(var(--size) / 16);
        box-shadow:
          0 0 0 calc(var(--size) / 28) var(--surface),
          var(--shadow-high);
      }
      strong {
        font-size: clamp(1.25rem, min(6.5cqi, 5.5vh), 3.75rem);
        max-width: 100%;
        line-height: 1.25;
      }
      .versus {
        color: var(--muted);
        font-size: clamp(1rem, 4.5cqi, 2.5rem);
        font-style: italic;
        font-weight: 750;
        line-height: var(--size);
      }
      @container (width < 21rem) {
        .game {
          min-height: 2lh;
        }
        parlour-handicap-control {
          flex-direction: column;
          gap: var(--space-1);
        }
      }
      .handicap {
        display: grid;
        align-content: center;
        flex: 1;
      }
      .side button.link {
        min-height: 1.75rem;
        margin: 0;
      }
      button.primary {
        min-height: clamp(3rem, 7vh, 4rem);
        padding-inline: var(--space-6);
        font-size: clamp(var(--text-large), 3cqi, 1.5rem);
      }
    `,
  ];

  @property({ attribute: false }) evening!: EveningView;
  @property({ attribute: false }) next!: NextUp;
  /** What the players have chosen in place of their last handicap, and for which game. */
  @state() private chosen: { game: string; handicap: Handicap | null } | null = null;

  /** Whether the focus is where Tab took it. Only then is Enter meant for that control, and not for the game. */
  #hasTabbed = false;

  constructor() {
    super();
    this.whileConnected(() =>
      onPlainKey(({ key, repeat }) => {
        const isAsked =
          key === 'Enter' ? !this.#hasTabbed : key === ' ' && !focusedElement()?.matches('button, summary');
        if (isAsked && !repeat) void playNext(this.#agreed);
        this.#hasTabbed = key === 'Tab';
        return isAsked;
      }),
    );
    this.whileConnected(() => {
      const forgetTab = (): void => void (this.#hasTabbed = false);
      window.addEventListener('pointerdown', forgetTab);
      return () => window.removeEventListener('pointerdown', forgetTab);
    });
  }

  override render(): TemplateResult {
    const { evening, next } = this;
    const [first, second] = next.entrants.map((entrant) => evening.entrants[entrant]);
    const tints = { '--tint-0': colourOf(faceOf(first)), '--tint-1': colourOf(faceOf(second)) };
    const { bestOf, rounds = 0 } = evening;
    const facts = {
      game: nameOfBoard(evening, next.gameId),
      number: next.number,
      round: next.round ?? 0,
      rounds,
      bestOf,
    };
    return html`
      <section class="card stack" aria-labelledby="heading" ${cssVariables(tints)}>
        <div>
          <h2 id="heading">${t(next.isUnderWay ? 'evening-under-way' : 'evening-next-up')}</h2>
          <p class="game">${say({ code: `evening-stage-${next.stage}`, params: facts })}</p>
        </div>
        <div class="sides">
          ${this.#side(0)}
          <span class="versus">${t('evening-versus')}</span>
          ${this.#side(1)}
        </div>
        <p ?hidden=${!next.isDecider}>${t('evening-decider', { name: second.name })}</p>
        <div class="handicap">${this.#handicapControl()}</div>
        <div class="field">
          <button class="primary" aria-keyshortcuts="Enter" @click=${() => playNext(this.#agreed)}>
            ${icon(Play)} ${t(next.isUnderWay ? 'match-resume-game' : 'evening-play')}
          </button>
          <p class="small">${tHtml('evening-play-key', { key: html`<kbd>${t('board-key-enter')}</kbd>` })}</p>
        </div>
      </section>
    `;
  }

  get #gameName(): string {
    return [this.next.number, this.next.gameId, ...this.next.entrants].join();
  }

  get #agreed(): NextUp {
    return this.chosen?.game === this.#gameName ? { ...this.next, handicap: this.chosen.handicap } : this.next;
  }

  #handicapControl(): TemplateResult | typeof nothing {
    const { gameId, entrants, isUnderWay, handicap } = this.#agreed;
    const seats = entrants.map((entrant) => this.evening.entrants[entrant]);
    const [players, names] = [forEachSeat((seat) => seats[seat].player), forEachSeat((seat) => seats[seat].name)];
    if (isUnderWay || !players.every(isPerson)) return nothing;
    const choose = (chosen: Handicap | null): void => void (this.chosen = { game: this.#gameName, handicap: chosen });
    return html`
      <parlour-handicap-control
        .meeting=${{ gameId, setup: games[gameId].setupSchema.parse(boardOf(this.evening, gameId).choices), players, names }}
        .agreed=${handicap}
        .onChange=${choose}
      ></parlour-handicap-control>
    `;
  }

  #side(seat: Seat): TemplateResult {
    const entrant = this.next.entrants[seat];
    const view = this.evening.entrants[entrant];
    const label = t('evening-sit-out-named', { name: view.name });
    // The second half of a double click would send the next player away too.
    const restButton = html`<button
      class="link small"
      title=${label}
      @click=${({ detail }: MouseEvent) => detail <= 1 && sitOut(entrant)}
    >
      ${t('evening-sit-out')}
    </button>`;
    return html`
      <div class="side">
        <parlour-avatar .face=${faceOf(view)}></parlour-avatar>
        <strong class="clipped" title=${say(view.name)}>${named(view.name)}</strong>
        <span>${t(`evening-seat-${seat}`)}</span>
        ${this.next.maySitOut.includes(entrant) ? restButton : nothing}
      </div>
    `;
  }
}
