import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { newRecord, type NewGame } from '../../features/play/new-record.ts';
import type { SharedGame } from '../../features/sharing/codes.ts';
import { rungOf } from '../../games/ladder.ts';
import type { Strength } from '../../games/levels.ts';
import { games } from '../../games/registry.ts';
import { forEachSeat, SEATS, type Seat } from '../../games/seats.ts';
import { login, settings } from '../accounts/login.ts';
import type { BoardView } from '../boards/look.ts';
import { opponentField, opponentStyles } from '../ladder/opponent-field.ts';
import { isPractice } from '../play/practice.ts';
import { computer, guestNamed, user } from '../play/seating.ts';
import { startGame } from '../play/start-game.ts';
import { showDialog } from '../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { segments } from '../ui/fields.ts';
import { t } from '../ui/words.ts';
import '../play/guest-field.ts';

interface Offer {
  /** Its moves lead to the position to play from. */
  readonly game: SharedGame;
  readonly turn: Seat;
  /** As the screen behind names them. */
  readonly sides: BoardView['seats'];
  /** What the form starts with. */
  readonly seat?: Seat | null;
  readonly strength?: Strength;
}

@customElement('parlour-play-on-form')
export class PlayOnForm extends ParlourElement {
  static override styles = [commonStyles, opponentStyles];

  @property({ attribute: false }) offer!: Offer;
  @property({ attribute: false }) answer!: (wanted: NewGame | null) => void;
  @state() private seat: Seat | undefined;
  @state() private mode: 'computer' | 'guest' = 'computer';
  @state() private rung: number | undefined;
  @state() private guestName = '';

  override render(): TemplateResult {
    const { game, turn, sides } = this.offer;
    const seat = this.seat ?? this.offer.seat ?? turn;
    const rung = this.rung ?? rungOf(games[game.gameId].ladder, this.offer.strength ?? { level: 'hard' });
    const other = this.mode === 'guest' ? guestNamed(this.guestName) : computer(rung);
    const modes = [
      { value: 'computer', label: t('setup-mode-computer') },
      { value: 'guest', label: t('study-opponent-guest') },
    ] as const;
    const players = forEachSeat((each) => (each === seat ? user(login.value.me?.id ?? 0) : other));
    const wanted = { gameId: game.gameId, choices: game.setup, moves: game.moves, players };
    const { unranked } = newRecord({ ...wanted, isPractice: isPractice(wanted) }, 0, settings().masterMs);
    const options = SEATS.map((value) => ({
      value,
      label: value === turn ? t('study-side-to-move', { name: sides[value].name }) : sides[value].name,
    }));
    return html`
      <div class="stack">
        ${segments({ label: t('study-your-side'), options, value: seat, onChange: (chosen) => (this.seat = chosen) })}
        ${segments({ label: t('study-opponent'), options: modes, value: this.mode, onChange: (chosen) => (this.mode = chosen) })}
        ${this.mode === 'guest' ? html`<parlour-guest-field .name=${this.guestName} .onChange=${(name: string) => (this.guestName = name)}></parlour-guest-field>` : opponentField(t('setup-character'), game.gameId, rung, (chosen) => (this.rung = chosen))}
        <p class="muted small">${unranked ? t(`unranked-${unranked}`) : t('study-will-be-ranked')}</p>
        <div class="row end">
          <button @click=${() => this.answer(null)}>${t('cancel')}</button>
          <button class="primary" @click=${() => this.answer(wanted)}>${t('study-start-game')}</button>
        </div>
      </div>
    `;
  }
}

/** Asks who is to play from a position, and starts that game. */
export async function playOn(offer: Offer): Promise<void> {
  const wanted = await showDialog<NewGame>(
    t(offer.game.moves.length === 0 ? 'study-take-on-board' : 'study-play-on'),
    (answer) => html`<parlour-play-on-form .offer=${offer} .answer=${answer}></parlour-play-on-form>`,
  );
  if (wanted) await startGame(wanted);
}
