import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PartyPopper } from 'lucide-static';
import type { GameByMessage } from '../../features/correspondence/calls.ts';
import type { DailyStatus } from '../../features/daily/calls.ts';
import { DAILY_GAME_IDS } from '../../features/daily/daily.ts';
import type { Climb } from '../../features/ladder/climb.ts';
import type { UnfinishedGame } from '../../features/play/calls.ts';
import { GAME_IDS } from '../../games/registry.ts';
import { login } from '../accounts/login.ts';
import { ask } from '../bridge.ts';
import '../correspondence/game-list.ts';
import '../daily/daily-card.ts';
import '../puzzles/mistakes-due.ts';
import { goTo } from '../shell/route.ts';
import '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { t } from '../ui/words.ts';
import './game-card.ts';
import './resume-button.ts';

const eveningEntry = (isRunning: boolean): TemplateResult => html`
  <button class=${isRunning ? 'primary' : ''} @click=${() => goTo({ screen: 'evening' })}>
    ${icon(PartyPopper)} ${t(isRunning ? 'evening-resume' : 'evening-heading')}
  </button>
`;

interface Loaded {
  readonly unfinished: UnfinishedGame[];
  readonly byMessage: GameByMessage[];
  readonly dailies: DailyStatus[];
  readonly hasEvening: boolean;
  /** In the order of `GAME_IDS`. */
  readonly climbs: Climb[];
}

async function load(): Promise<Loaded> {
  const [unfinished, byMessage, evening, climbs, ...dailies] = await Promise.all([
    ask('listUnfinished'),
    ask('listGamesByMessage'),
    ask('getEvening', {}),
    Promise.all(GAME_IDS.map((gameId) => ask('getClimb', { gameId }))),
    ...DAILY_GAME_IDS.map((gameId) => ask('getDaily', { gameId })),
  ]);
  // Today's try is resumed from its own card.
  const hasCard = ({ day }: UnfinishedGame): boolean =>
    dailies.some(({ today, ownTry }) => day === today && ownTry === 'running');
  return {
    unfinished: unfinished.filter((game) => !hasCard(game)),
    byMessage,
    dailies,
    hasEvening: evening !== null,
    climbs,
  };
}

function waiting(unfinished: UnfinishedGame[], byMessage: GameByMessage[]): TemplateResult | typeof nothing {
  if (unfinished.length + byMessage.length === 0) return nothing;
  return html`
    <div class="waiting">
      ${unfinished.map((game) => html`<parlour-resume-button .game=${game}></parlour-resume-button>`)}
      ${byMessage.length > 0 ? html`<parlour-correspondence .games=${byMessage}></parlour-correspondence>` : nothing}
    </div>
  `;
}

@customElement('parlour-home')
export class HomeScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .page {
        --page-width: 84rem;
        gap: var(--space-4);
      }
      .grid {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(12.5rem, 1fr));
        gap: var(--space-4);
      }
      .waiting {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(max(12.5rem, 30%), 1fr));
        gap: var(--space-2) var(--space-4);
      }
      /* The pictures give up the room that it takes. */
      .waiting ~ .grid {
        --above: 4.5rem;
      }
      header.row {
        --size: clamp(2.25rem, 6vh, 3.5rem);
        gap: var(--space-3);
      }
      h1 {
        flex: 1 0 8rem;
      }
      @media (width >= 760px) {
        header.row {
          flex-wrap: nowrap;
        }
      }
      @media (height < 700px) {
        .page {
          gap: var(--space-3);
          padding-block: var(--space-3);
        }
      }
    `,
  ];

  readonly #loaded = new Task(this, { task: load, args: () => [] });

  constructor() {
    super();
    // A window that was left open overnight should offer the new day's board.
    this.whileConnected(() => {
      const reload = (): void => void this.#loaded.run();
      window.addEventListener('focus', reload);
      return () => window.removeEventListener('focus', reload);
    });
  }

  override render(): TemplateResult | typeof nothing {
    // Waiting for the list keeps the cards from jumping under the pointer when it comes.
    if (!this.#loaded.value && !this.#loaded.error) return nothing;
    const { unfinished = [], byMessage = [], dailies = [], hasEvening = false, climbs = [] } = this.#loaded.value ?? {};
    return html`
      <div class="page">
        <header class="row">
          <parlour-avatar .face=${login.value.me?.avatar ?? 'guest'}></parlour-avatar>
          <h1 class="wrapped">${t('home-greeting', { name: login.value.me?.name ?? '' })}</h1>
          <parlour-mistakes-due></parlour-mistakes-due>
          ${eveningEntry(hasEvening)}
        </header>
        ${waiting(unfinished, byMessage)}
        <div class="grid">
          ${GAME_IDS.map((id, index) => html`<parlour-game-card .gameId=${id} .climb=${climbs[index]}></parlour-game-card>`)}
        </div>
        ${dailies.map((status, index) => html`<parlour-daily-card .gameId=${DAILY_GAME_IDS[index]} .status=${status} @outdated=${() => this.#loaded.run()}></parlour-daily-card>`)}
      </div>
    `;
  }
}
