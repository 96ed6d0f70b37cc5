import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { SharedGame } from '../../features/sharing/codes.ts';
import { type NewGame, newRecord } from '../../features/play/new-record.ts';
import { type Level, LEVELS } from '../../games/levels.ts';
import { forEachSeat, type Seat, SEATS } from '../../games/seats.ts';
import type { BoardView } from '../boards/look.ts';
import { showDialog } from '../ui/dialog.ts';
import { ParlourElement } from '../ui/element.ts';
import { dropdown, type Option, segments } from '../ui/fields.ts';
import { startGame } from '../play/start-game.ts';
import '../play/guest-field.ts';
import { computer, guestNamed, user } from '../play/seating.ts';
import { login, settings } from '../accounts/login.ts';
import { t } from '../ui/words.ts';

type Opponent = Level | 'guest';

const opponentOptions = (): Option<Opponent>[] => [
  ...LEVELS.map((value) => ({ value, label: t(`level-${value}`) })),
  { value: 'guest', label: t('study-opponent-guest') },
];

interface Offer {
  /** Its moves lead to the position to play from. */
  readonly game: SharedGame;
  readonly turn: Seat;
  /** As the screen behind names them. */
  readonly sides: BoardView['seats'];
  /** What the form starts with. */
  readonly seat?: Seat | null;
  readonly level?: Level;
}

@customElement('parlour-play-on-form')
export class PlayOnForm extends ParlourElement {
  @property({ attribute: false }) offer!: Offer;
  @property({ attribute: false }) answer!: (wanted: NewGame | null) => void;
  @state() private seat: Seat | undefined;
  @state() private opponent: Opponent | undefined;
  @state() private guestName = '';

  override render(): TemplateResult {
    const { game, turn, sides } = this.offer;
    const seat = this.seat ?? this.offer.seat ?? turn;
    const opponent = this.opponent ?? this.offer.level ?? 'hard';
    const other = opponent === 'guest' ? guestNamed(this.guestName) : computer(opponent);
    const players = forEachSeat((each) => (each === seat ? user(login.value.me?.id ?? 0) : other));
    const wanted = { gameId: game.gameId, choices: game.setup, moves: game.moves, players };
    const { unranked } = newRecord(wanted, 0, settings().masterMs);
    const options = SEATS.map((value) => ({
      value,
      label: value === turn ? t('study-side-to-move', { name: sides[value].name }) : sides[value].name,
    }));
    return html`
      <div class="stack">
        ${segments({ label: t('study-your-side'), options, value: seat, onChange: (chosen) => (this.seat = chosen) })}
        ${dropdown({ label: t('study-opponent'), options: opponentOptions(), value: opponent, onChange: (chosen) => (this.opponent = chosen) })}
        ${opponent === 'guest' ? html`<parlour-guest-field .name=${this.guestName} .onChange=${(name: string) => (this.guestName = name)}></parlour-guest-field>` : nothing}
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
