import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Check, Plus } from 'lucide-static';
import { message, type Message } from '../../base/message.ts';
import { avatarOfGuest } from '../../features/accounts/avatars.ts';
import { nameKey, tidyName } from '../../features/accounts/names.ts';
import { characterAt, nameAt } from '../../features/ladder/cast.ts';
import type { SeatView } from '../../features/play/match-view.ts';
import type { Player } from '../../features/play/record.ts';
import { RUNGS } from '../../games/ladder.ts';
import { login } from '../accounts/login.ts';
import { ask } from '../bridge.ts';
import { computer, user } from '../play/seating.ts';
import { faceOf } from '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { LONGEST_TYPED, readForm } from '../ui/fields.ts';
import { icon } from '../ui/icon.ts';
import { say, t } from '../ui/words.ts';

export const isSamePlayer = (first: Player, second: Player): boolean =>
  JSON.stringify(first) === JSON.stringify(second);

const guestSeats = (players: readonly Player[]): SeatView[] =>
  players.flatMap((player) =>
    player.kind === 'guest' && player.name ? [{ player, name: player.name, avatar: avatarOfGuest(player.name) }] : [],
  );

const castSeats = (): SeatView[] =>
  RUNGS.map((rung) => ({ player: computer(rung), name: nameAt(rung), avatar: characterAt(rung) }));

/** The household, its guests and the computers as faces to press, and a field for a new guest's name. */
@customElement('parlour-player-picker')
export class PlayerPicker extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .stack {
        gap: var(--space-3);
      }
      .faces {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(4.5rem, 1fr));
        gap: var(--space-2);
      }
      .faces button {
        --size: 2.75rem;
        position: relative;
        flex-direction: column;
        gap: var(--space-1);
        padding: var(--space-2) var(--space-1);
        border: 2px solid transparent;
        font-size: var(--text-small);
      }
      .faces button.quiet[aria-pressed='true'] {
        border-color: var(--accent);
        background: var(--accent-wash);
      }
      .faces bdi {
        max-width: 100%;
      }
      .faces .icon {
        position: absolute;
        inset-block-start: 2px;
        inset-inline-end: 2px;
        padding: 2px;
        border-radius: 50%;
        background: var(--accent);
        color: var(--on-accent);
      }

      form button {
        flex: 1 1 auto;
      }
      input {
        flex: 99 1 11rem;
      }
    `,
  ];

  /** With this, each face is ticked or not. Without it, pressing one is the answer. */
  @property({ attribute: false }) picked: readonly Player[] | undefined;
  @property({ attribute: false }) leftOut: readonly Player[] = [];
  @property({ attribute: false }) onPick!: (player: Player) => void;
  @state() private error: Message | null = null;

  readonly #knownGuests = new Task(this, { task: () => ask('listGuests'), args: () => [] });

  get #people(): SeatView[] {
    const users = login.value.users.map(({ id, name, avatar }) => ({ player: user(id), name, avatar }));
    const known = (this.#knownGuests.value ?? []).map((name): Player => ({ kind: 'guest', name }));
    const guests = guestSeats([...known, ...(this.picked ?? []), ...this.leftOut]);
    return [...users, ...new Map(guests.map((guest) => [nameKey(say(guest.name)), guest])).values()];
  }

  override render(): TemplateResult {
    const label = t('evening-guest-name');
    return html`
      <div class="stack">
        ${this.#faces(t('evening-people'), this.#people)}
        <form class="row" @submit=${this.#addGuest}>
          <input
            name="name"
            maxlength=${LONGEST_TYPED}
            dir="auto"
            autocomplete="off"
            aria-label=${label}
            placeholder=${label}
          />
          <button>${icon(Plus)} ${t('evening-add-guest')}</button>
        </form>
        <p class="error" role="alert" ?hidden=${!this.error}>${this.error && say(this.error)}</p>
        <details>
          <summary>${t('evening-computers')}</summary>
          ${this.#faces(t('evening-computers'), castSeats())}
        </details>
      </div>
    `;
  }

  #faces(label: string, seats: readonly SeatView[]): TemplateResult {
    const offered = seats.filter(({ player }) => !this.leftOut.some((each) => isSamePlayer(each, player)));
    const face = (seat: SeatView): TemplateResult => {
      const isPicked = this.picked?.some((each) => isSamePlayer(each, seat.player));
      return html`
        <button class="quiet" aria-pressed=${isPicked ?? nothing} @click=${() => this.onPick(seat.player)}>
          <parlour-avatar .face=${faceOf(seat)}></parlour-avatar>
          <bdi class="clipped">${say(seat.name)}</bdi>
          ${isPicked ? icon(Check) : nothing}
        </button>
      `;
    };
    return html`<div class="faces" role="group" aria-label=${label}>${offered.map(face)}</div>`;
  }

  #addGuest(event: SubmitEvent): void {
    const tidied = tidyName(readForm(event).name);
    if (!tidied.ok) return void (this.error = tidied.error);
    const namesake = this.#people.find(({ name }) => nameKey(say(name)) === nameKey(tidied.value))?.player;
    const present = [...(this.picked ?? []), ...this.leftOut];
    const isTaken = namesake && (namesake.kind === 'user' || present.some((each) => isSamePlayer(each, namesake)));
    this.error = isTaken ? message('name-taken') : null;
    if (isTaken) return;
    (event.target as HTMLFormElement).reset();
    this.onPick(namesake ?? { kind: 'guest', name: tidied.value });
  }
}
