import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ClipboardPaste, FileDown, FlaskConical, FolderOpen, History, SearchX } from 'lucide-static';
import type { GameFilter, GamePage } from '../../features/history/calls.ts';
import { nameAt } from '../../features/ladder/cast.ts';
import { RUNGS } from '../../games/ladder.ts';
import { GAME_IDS, games } from '../../games/registry.ts';
import { onUserChange } from '../accounts/login.ts';
import { ask } from '../bridge.ts';
import { openGameFile, pasteGame } from '../game-files/opening.ts';
import { goTo } from '../shell/route.ts';
import { saveMyGames } from '../transfer/exporting.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { dropdown, segments, type Option } from '../ui/fields.ts';
import { icon } from '../ui/icon.ts';
import { loadAlert } from '../ui/load-error.ts';
import { Observable } from '../ui/observable.ts';
import { pager, pagerStyles } from '../ui/pager.ts';
import { say, t } from '../ui/words.ts';
import '../ui/empty-state.ts';
import '../ui/menu-button.ts';
import './game-row.ts';
import '../studies/study-list.ts';

const gameOptions = (): Option<GameFilter['gameId']>[] => [
  { value: undefined, label: t('games-filter-any-game') },
  ...GAME_IDS.map((value) => ({ value, label: say(games[value].name) })),
];
const outcomeOptions = (): Option<GameFilter['outcome']>[] => [
  { value: undefined, label: t('games-filter-any-result') },
  ...(['won', 'lost', 'drawn'] as const).map((value) => ({ value, label: t(`games-outcome-${value}`) })),
];
const opponentOptions = (): Option<GameFilter['opponent']>[] => [
  { value: undefined, label: t('games-filter-any-opponent') },
  { value: 'person', label: t('games-filter-person') },
  ...RUNGS.map((value) => ({ value, label: say(nameAt(value)) })),
];

const EVERYTHING = { filter: {}, page: 0 };

/** Outlives the screen, so that coming back from a game finds the list as it was left. */
const query = new Observable<{ filter: GameFilter; page: number }>(EVERYTHING);
onUserChange(() => query.set(EVERYTHING));

const SHELVES = ['played', 'studies'] as const;

/** Null until the user chooses. Then the screen opens on the one that has games. */
const shelf = new Observable<(typeof SHELVES)[number] | null>(null);
onUserChange(() => shelf.set(null));

const narrow = (change: GameFilter): void => query.set({ filter: { ...query.value.filter, ...change }, page: 0 });

@customElement('parlour-games')
export class GamesScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    pagerStyles,
    css`
      .page {
        --page-width: 56rem;
        gap: var(--space-4);
      }
      ol.card {
        padding: var(--space-2);
        list-style: none;
      }
    `,
  ];

  readonly #page = new Task(this, { task: ([wanted]) => ask('listGames', wanted), args: () => [query.value] as const });

  readonly #hasStudies = new Task(this, {
    task: async () => (await ask('listStudies', { page: 0 })).total > 0,
    args: () => [],
  });

  constructor() {
    super();
    this.watch(query, shelf);
  }

  override render(): TemplateResult {
    const hasOnlyStudies = this.#hasStudies.value && query.value === EVERYTHING && this.#page.value?.total === 0;
    const shown = shelf.value ?? (hasOnlyStudies ? 'studies' : 'played');
    const options = SHELVES.map((value) => ({ value, label: t(`games-shelf-${value}`) }));
    return html`
      <div class="page">
        <header class="row spread">
          <div class="row">
            <h1>${t('games-heading')}</h1>
            ${segments({ label: t('games-shelf'), hidesLabel: true, options, value: shown, onChange: (chosen) => shelf.set(chosen) })}
          </div>
          <div class="row">
            <button @click=${pasteGame}>${icon(ClipboardPaste)} ${t('games-paste')}</button>
            <button @click=${openGameFile}>${icon(FolderOpen)} ${t('games-open-file')}</button>
            <button @click=${() => goTo({ screen: 'analysis' })}>${icon(FlaskConical)} ${t('analysis-heading')}</button>
            <parlour-menu-button
              .actions=${[{ label: t('export-save-all'), picture: FileDown, run: saveMyGames }]}
            ></parlour-menu-button>
          </div>
        </header>
        ${shown === 'studies' ? html`<parlour-study-list></parlour-study-list>` : this.#played()}
      </div>
    `;
  }

  #played(): TemplateResult {
    const { value, error } = this.#page;
    const hasNoGames = query.value === EVERYTHING && value?.total === 0;
    return html`${hasNoGames ? nothing : this.#filters()} ${error ? loadAlert(error) : nothing}
    ${value ? this.#list(value) : nothing} `;
  }

  #filters(): TemplateResult {
    const { gameId, outcome, opponent } = query.value.filter;
    const hidesLabel = true;
    return html`
      <div class="row spread" role="search" aria-label=${t('games-filters')}>
        ${segments({ label: t('games-filter-game'), hidesLabel, options: gameOptions(), value: gameId, onChange: (id) => narrow({ gameId: id }) })}
        <div class="row">
          ${dropdown({ label: t('games-filter-result'), hidesLabel, options: outcomeOptions(), value: outcome, onChange: (value) => narrow({ outcome: value }) })}
          ${dropdown({ label: t('games-filter-opponent'), hidesLabel, options: opponentOptions(), value: opponent, onChange: (value) => narrow({ opponent: value }) })}
        </div>
      </div>
    `;
  }

  #list({ games: listed, total }: GamePage): TemplateResult {
    if (total === 0) return this.#empty();
    return html`
      <ol class="card" aria-label=${t('games-list')}>
        ${listed.map((game) => html`<li><parlour-game-row .game=${game}></parlour-game-row></li>`)}
      </ol>
      ${pager(query.value.page, total, (page) => query.set({ ...query.value, page }))}
    `;
  }

  #empty(): TemplateResult {
    if (Object.values(query.value.filter).some(Boolean)) {
      return html`
        <parlour-empty-state
          class="card"
          .picture=${SearchX}
          heading=${t('games-no-match-heading')}
          text=${t('games-no-match-text')}
        >
          <button @click=${() => query.set(EVERYTHING)}>${t('games-show-all')}</button>
        </parlour-empty-state>
      `;
    }
    return html`
      <parlour-empty-state
        class="card"
        .picture=${History}
        heading=${t('games-none-heading')}
        text=${t('games-none-text')}
      >
        <button class="primary" @click=${() => goTo({ screen: 'home' })}>${t('games-play')}</button>
      </parlour-empty-state>
    `;
  }
}
