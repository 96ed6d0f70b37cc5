import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { SharedGame } from '../../../core/codes.ts';
import { type NewGame, newRecord } from '../../../core/match/new-record.ts';
import { UNRANKED_REASONS } from '../../../core/match/unranked.ts';
import { type Level, LEVELS } from '../../../games/levels.ts';
import { forEachSeat, type Seat, SEATS } from '../../../games/seats.ts';
import { capitalised } from '../../../games/words.ts';
import type { BoardView } from '../../boards/look.ts';
import { showDialog } from '../../components/dialog.ts';
import { ParlourElement } from '../../components/element.ts';
import { dropdown, segments } from '../../components/fields.ts';
import { startGame } from '../../flows/start-game.ts';
import { computer, GUEST, user } from '../../seating.ts';
import { login, settings } from '../../state/login.ts';

type Opponent = Level | 'guest';

const OPPONENTS = [
  ...LEVELS.map((value) => ({ value, label: capitalised(value) })),
  { value: 'guest' as const, label: 'A guest' },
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

  override render(): TemplateResult {
    const { game, turn, sides } = this.offer;
    const seat = this.seat ?? this.offer.seat ?? turn;
    const opponent = this.opponent ?? this.offer.level ?? 'hard';
    const other = opponent === 'guest' ? GUEST : computer(opponent);
    const players = forEachSeat((each) => (each === seat ? user(login.value.me?.id ?? 0) : other));
    const wanted = { gameId: game.gameId, choices: game.setup, moves: game.moves, players };
    const { unranked } = newRecord(wanted, 0, settings().masterMs);
    const options = SEATS.map((value) => ({
      value,
      label: `${sides[value].name}${value === turn ? ', to move' : ''}`,
    }));
    return html`
      <div class="stack">
        ${segments({ label: 'Your side', options, value: seat, onChange: (chosen) => (this.seat = chosen) })}
        ${dropdown<Opponent>({ label: 'Opponent', options: OPPONENTS, value: opponent, onChange: (chosen) => (this.opponent = chosen) })}
        <p class="muted small">
          ${unranked ? `Unranked: ${UNRANKED_REASONS[unranked]}.` : 'This game will be ranked.'}
        </p>
        <div class="row end">
          <button @click=${() => this.answer(null)}>Cancel</button>
          <button class="primary" @click=${() => this.answer(wanted)}>Start game</button>
        </div>
      </div>
    `;
  }
}

/** Asks who is to play from a position, and starts that game. */
export async function playOn(offer: Offer): Promise<void> {
  const wanted = await showDialog<NewGame>(
    offer.game.moves.length === 0 ? 'Take on this board' : 'Play on from here',
    (answer) => html`<parlour-play-on-form .offer=${offer} .answer=${answer}></parlour-play-on-form>`,
  );
  if (wanted) await startGame(wanted);
}
