import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Download, Trophy } from 'lucide-static';
import type { LeaderboardId } from '../../features/leaders/leaderboards.ts';
import { DAILY_GAME_IDS } from '../../features/daily/daily.ts';
import { gamesIn } from '../../games/ladder.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import type { Household } from '../../features/leaders/household.ts';
import { ask, bridge } from '../bridge.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import '../ui/empty-state.ts';
import { segments } from '../ui/fields.ts';
import '../ui/menu-button.ts';
import { loadAlert } from '../ui/load-error.ts';
import { showToast } from '../ui/toast.ts';
import { showRefusal } from '../ui/notices.ts';
import { goTo, type Route } from '../shell/route.ts';
import { say, t } from '../ui/words.ts';
import '../daily/daily-standings.ts';
import './earlier-records.ts';
import { loadRecords, type Records } from './game-records.ts';
import './household-table.ts';
import './rivalry-grid.ts';

/** With no game, everybody at all of them together. */
interface Tab {
  readonly gameId?: GameId;
  readonly isDaily: boolean;
}

const TABS: readonly Tab[] = [
  { isDaily: false },
  ...GAME_IDS.map((gameId) => ({ gameId, isDaily: false })),
  ...DAILY_GAME_IDS.map((gameId) => ({ gameId, isDaily: true })),
];

function tabName({ gameId, isDaily }: Tab): string {
  if (!gameId) return t('household-tab');
  return isDaily ? t('daily-game', { game: games[gameId].name }) : say(games[gameId].name);
}

interface Loaded {
  readonly gameId?: GameId;
  readonly household: Household;
  readonly records?: Records;
}

async function load(gameId?: GameId, board?: LeaderboardId): Promise<Loaded> {
  const [household, records] = await Promise.all([
    ask('getHousehold', { gameId }),
    gameId && loadRecords(gameId, board),
  ]);
  return { gameId, household, records };
}

async function exportHousehold(): Promise<void> {
  const saved = await bridge.call('exportSpreadsheet', { sheet: 'household' });
  if (!saved.ok) showRefusal(saved.error);
  else if (saved.value) showToast(t('household-exported', { file: saved.value }));
}

const nobodyYet = (): TemplateResult => html`
  <parlour-empty-state
    class="card"
    .picture=${Trophy}
    heading=${t('leaders-empty-heading')}
    text=${t('household-empty-text')}
  >
    <button class="primary" @click=${() => goTo({ screen: 'home' })}>${t('household-empty-action')}</button>
  </parlour-empty-state>
`;

function householdSections({ gameId, household }: Loaded): TemplateResult | typeof nothing {
  if (household.rows.every(({ allTime }) => gamesIn(allTime) === 0)) return gameId ? nothing : nobodyYet();
  return html`
    <section class="stack">
      <div class="row spread">
        <div>
          <h2>${t('household-heading')}</h2>
          <p class="muted small">${t(gameId ? 'household-about-game' : 'household-about-overall')}</p>
        </div>
        <parlour-menu-button
          .actions=${[{ label: t('household-export'), picture: Download, run: exportHousehold }]}
        ></parlour-menu-button>
      </div>
      <parlour-household-table .rows=${household.rows} .gameId=${gameId}></parlour-household-table>
    </section>
    <section class="stack" ?hidden=${household.rivalries.length === 0}>
      <div>
        <h2>${t('household-grid-heading')}</h2>
        <p class="muted small">${t('household-grid-about')}</p>
      </div>
      <parlour-rivalry-grid .household=${household}></parlour-rivalry-grid>
    </section>
  `;
}

@customElement('parlour-leaders')
export class LeadersScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .page {
        --page-width: 56rem;
      }
      section.stack {
        gap: var(--space-3);
      }
      /* Else the tabs would jump to a line of their own whenever a long table brings a scroll bar. */
      @media (width < 1000px) {
        header .field {
          flex-basis: 100%;
        }
      }
    `,
  ];

  @property({ attribute: false }) route!: Extract<Route, { screen: 'leaders' }>;
  @state() private tab: Tab = TABS[0];
  @state() private board: LeaderboardId | undefined;
  /** A route that names a board leads to that board, which stands below the table. */
  #seeksRecords = false;

  readonly #loaded = new Task(this, {
    task: ([gameId, board]) => load(gameId, board),
    args: () => [this.tab.gameId, this.board] as const,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    const { board, daily, gameId = (daily ?? board)?.gameId } = this.route;
    this.tab = TABS.find((tab) => tab.gameId === gameId && tab.isDaily === Boolean(daily)) ?? TABS[0];
    this.board = board;
    this.#seeksRecords = board !== undefined;
  }

  override render(): TemplateResult | typeof nothing {
    const { value, error } = this.#loaded;
    if (error) return loadAlert(error, 'page');
    if (!value) return nothing;
    const { gameId, isDaily } = this.tab;
    return html`
      <div class="page">
        <header class="row spread">
          <h1>${t('leaders-heading')}</h1>
          ${this.#tabs()}
        </header>
        ${
          gameId && isDaily
            ? html`<parlour-daily-standings .gameId=${gameId} .day=${this.route.daily?.day}></parlour-daily-standings>`
            : html`${householdSections(value)} ${value.records && this.#records(value.records)}`
        }
      </div>
    `;
  }

  override updated(): void {
    const records = this.#seeksRecords && this.find('parlour-game-records');
    if (!records) return;
    this.#seeksRecords = false;
    // The tables have their heights only once they too have rendered.
    requestAnimationFrame(() => records.scrollIntoView({ block: 'nearest' }));
  }

  #tabs(): TemplateResult {
    return segments({
      label: t('leaders-choose-game'),
      hidesLabel: true,
      options: TABS.map((value) => ({ value, label: tabName(value) })),
      value: this.tab,
      onChange: (tab) => {
        this.tab = tab;
        this.board = undefined;
      },
    });
  }

  #records(records: Records): TemplateResult {
    const choose = (board: LeaderboardId): void => void (this.board = board);
    return html`
      <parlour-game-records .records=${records} .onChoose=${choose}></parlour-game-records>
      <parlour-earlier-records .gameId=${records.board.gameId}></parlour-earlier-records>
    `;
  }
}
