import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Play } from 'lucide-static';
import { message } from '../../../base/message.ts';
import { type Handicap, withHeadStart } from '../../../features/play/handicap.ts';
import { type NewGame, newRecord } from '../../../features/play/new-record.ts';
import type { UnrankedReason } from '../../../features/play/record.ts';
import { withTimesSwapped } from '../../../features/play/time-control.ts';
import type { Choices } from '../../../games/game.ts';
import { games } from '../../../games/registry.ts';
import type { Pair } from '../../../games/seats.ts';
import { validate } from '../../../base/validate.ts';
import type { LastGame } from '../../../features/settings/settings.ts';
import { looks } from '../../boards/registry.ts';
import { ask } from '../../bridge.ts';
import { opponentStyles } from '../../ladder/opponent-field.ts';
import { backButton } from '../../ui/back-button.ts';
import { boardPicture, plannedSeats } from '../../ui/board-picture.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { toggle } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { oneAtATime } from '../../ui/one-at-a-time.ts';
import { isPractice, practiceSwitch } from '../practice.ts';
import { startGame } from '../start-game.ts';
import { type Mode, modeOf } from '../seating.ts';
import { changeSettings, login, settings } from '../../accounts/login.ts';
import type { Route } from '../../shell/route.ts';
import { say, t } from '../../ui/words.ts';
import { startOrTeach } from '../../learn/offer.ts';
import { clockField } from './clock-field.ts';
import { afterReplanning, fitted, handicapField } from './even-up.ts';
import { seatingFields, turnOrderField } from './seating-fields.ts';
import { isByMessage, planFrom, playersFrom, type SeatingPlan } from './seating-plan.ts';

const myId = (): number => login.value.me?.id ?? 0;

type Terms = Pick<NewGame, 'clock' | 'isEvenStart'>;

function namesOfSeats({ mode, movesFirst }: SeatingPlan): Pair<string> {
  if (mode === 'watch') return [t('setup-first-computer'), t('setup-second-computer')];
  const [you, other] = [t('setup-you-first'), t('setup-opponent-first')];
  return movesFirst ? [you, other] : [other, you];
}

@customElement('parlour-setup')
export class SetupScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    opponentStyles,
    css`
      .columns {
        display: grid;
        grid-template-columns: minmax(min(27rem, 100%), 1fr) minmax(0, 1fr);
        align-items: start;
        gap: clamp(var(--space-4), 3vw, var(--space-6));
      }
      .picture {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        aspect-ratio: 1;
      }
      details > .stack {
        margin-top: var(--space-2);
      }
      .segments label {
        gap: var(--space-1);
        padding-inline: var(--space-2);
      }
      /* Start stays in view in a low window. */
      footer {
        position: sticky;
        bottom: 0;
        margin-block: calc(-1 * var(--space-2));
        padding-block: var(--space-2);
        background: var(--surface);
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: var(--space-3);
      }
      footer button {
        flex: none;
        min-height: 3rem;
        padding-inline: var(--space-5);
      }
      footer svg {
        fill: currentColor;
      }
      @media (height < 700px) {
        .page,
        form.stack {
          gap: var(--space-3);
        }
        .page {
          padding-block: var(--space-3);
        }
      }
      @media (width < 760px) {
        .columns {
          grid-template-columns: minmax(0, 1fr);
        }
        .picture {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) route!: Extract<Route, { screen: 'setup' }>;
  @state() private plan!: SeatingPlan;
  /** Null until the player changes the board, so that each mode can bring its own last choices. */
  @state() private picked: Choices | null = null;
  @state() private handicap: Handicap | null = null;
  @state() private terms: Terms = {};
  /** What was chosen last time must not be hidden. */
  #startsUnfolded = false;

  readonly #starting = oneAtATime();

  constructor() {
    super();
    this.watch(login);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { gameId, mode, level } = this.route;
    const last = (mode && this.#lastIn(mode)) ?? this.#lastGames.at(0);
    const plan = planFrom(gameId, last?.players, myId(), login.value.users);
    const withComputer = plan.mode === 'friend' ? this.#lastIn('computer') : last;
    const [lastRung] = planFrom(gameId, withComputer?.players, myId(), []).rungs;
    const rung = level ? games[gameId].ladder.levels[level] : lastRung;
    this.plan = { ...plan, mode: mode ?? plan.mode, rungs: [rung, plan.rungs[1]] };
    if (!level && !withComputer) void this.#offerNextRung();
    // A route that names a level leads to its leaderboard, which an even start would miss.
    if (last && !level && modeOf(last.players) === this.plan.mode)
      this.terms = { clock: last.clock, isEvenStart: last.isEvenStart };
    this.#startsUnfolded = Boolean(this.terms.clock ?? this.terms.isEvenStart);
  }

  /** Unless the user is quicker, and has chosen one. */
  async #offerNextRung(): Promise<void> {
    const { rungs } = this.plan;
    const { next } = await ask('getClimb', { gameId: this.route.gameId });
    if (this.plan.rungs === rungs) this.plan = { ...this.plan, rungs: [next, rungs[1]] };
  }

  get #lastGames(): LastGame[] {
    return settings().lastGames[this.route.gameId] ?? [];
  }

  #lastIn(mode: Mode): LastGame | undefined {
    return this.#lastGames.find(({ players }) => modeOf(players) === mode);
  }

  get #defaults(): Choices {
    return looks[this.route.gameId].defaultChoices();
  }

  get #wanted(): NewGame {
    const { gameId, level } = this.route;
    // A route that names a level means that level's own leaderboard, on the default board.
    const remembered = level ? null : this.#lastIn(this.plan.mode)?.choices;
    const choices = this.picked ?? remembered ?? this.#defaults;
    const handicap = fitted(this.handicap, gameId, choices);
    const players = playersFrom(this.plan, myId());
    if (isByMessage(this.plan)) return { gameId, choices, players, occasion: 'correspondence' };
    return { gameId, choices, handicap, players, ...this.terms, isPractice: isPractice({ gameId, players }) };
  }

  override render(): TemplateResult {
    const { gameId, choices, players, handicap } = this.#wanted;
    const look = looks[gameId];
    const checked = validate(games[gameId].setupSchema, choices);
    const hasTerms = checked.ok && !isByMessage(this.plan);
    const replan = (change: Partial<SeatingPlan>): void => {
      this.plan = { ...this.plan, ...change };
      this.handicap = afterReplanning(this.handicap, change);
      const { clock } = this.terms;
      if (clock && 'movesFirst' in change) this.terms = { ...this.terms, clock: withTimesSwapped(clock) };
    };
    const pictured = handicap ? withHeadStart(choices, handicap) : choices;
    const own = look.setupFields?.({ choices, defaults: this.#defaults, onChange: (picked) => (this.picked = picked) });
    const turnOrder = this.plan.mode === 'watch' ? undefined : turnOrderField(this.plan, replan);
    return html`
      <div class="page">
        <header class="row">
          ${backButton(t('back'), { screen: 'home' })}
          <h1>${say(look.title)}</h1>
        </header>
        <div class="columns">
          <form class="card stack" novalidate @submit=${this.#onSubmit}>
            ${seatingFields(gameId, this.plan, replan)} ${own?.common}
            ${this.plan.mode === 'friend' && hasTerms ? handicapField(this.#wanted, checked.value, (chosen) => (this.handicap = chosen)) : nothing}
            ${checked.ok && !this.#whyUnranked(false) ? practiceSwitch(this.#wanted) : nothing}
            <details ?open=${this.#startsUnfolded}>
              <summary>${t('setup-more-options')}</summary>
              <div class="stack">${turnOrder} ${hasTerms ? this.#termFields() : nothing} ${own?.rare}</div>
            </details>
            <footer>
              <p class="small ${checked.ok ? 'muted' : 'error'}" role="status">
                ${checked.ok ? this.#ranking() : say(checked.error)}
              </p>
              <button class="primary" ?disabled=${!checked.ok}>${icon(Play)} ${t('setup-start')}</button>
            </footer>
          </form>
          <div class="picture">
            ${checked.ok ? boardPicture(gameId, pictured, [], t('setup-picture'), plannedSeats(gameId, players)) : nothing}
          </div>
        </div>
      </div>
    `;
  }

  override firstUpdated(): void {
    this.find('footer button')?.focus({ preventScroll: true });
  }

  #termFields(): TemplateResult {
    const change = (terms: Terms): void => void (this.terms = { ...this.terms, ...terms });
    const evenStartSwitch = toggle({
      label: t('setup-even-start'),
      detail: t('setup-even-start-detail'),
      isOn: this.terms.isEvenStart ?? false,
      onChange: (isEvenStart) => change({ isEvenStart }),
    });
    const hasEvenStarts = newRecord({ ...this.#wanted, isEvenStart: true }, 0, settings().masterMs).isEvenStart;
    return html`
      ${clockField(this.terms.clock, (clock) => change({ clock }), namesOfSeats(this.plan))}
      ${hasEvenStarts ? evenStartSwitch : nothing}
    `;
  }

  #whyUnranked(practises = this.#wanted.isPractice): UnrankedReason | null {
    return newRecord({ ...this.#wanted, isPractice: practises }, 0, settings().masterMs).unranked;
  }

  #ranking(): string {
    const unranked = this.#whyUnranked();
    return unranked ? t('setup-unranked', { reason: message(`unranked-${unranked}`) }) : t('setup-ranked');
  }

  #onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    void this.#starting(() => this.#start());
  }

  async #start(): Promise<boolean> {
    const wanted = this.#wanted;
    // It would be remembered as a game with a guest in the room.
    if (isByMessage(this.plan)) return startOrTeach(wanted);
    // A remembered seed would deal the same unranked board for ever.
    const { seed: _, ...choices } = wanted.choices;
    const others = this.#lastGames.filter(({ players }) => modeOf(players) !== this.plan.mode);
    await changeSettings({
      lastGames: {
        ...settings().lastGames,
        [wanted.gameId]: [{ choices, players: wanted.players, ...this.terms }, ...others],
      },
    });
    return this.plan.mode === 'watch' ? startGame(wanted) : startOrTeach(wanted);
  }
}
