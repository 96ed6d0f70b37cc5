import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ClipboardPaste, FlaskConical, FolderOpen, History, SearchX } from 'lucide-static';
import { LEVELS } from '../../../games/levels.ts';
import { GAME_IDS, games } from '../../../games/registry.ts';
import { capitalised } from '../../../games/words.ts';
import { type GameFilter, type GamePage, GAMES_PER_PAGE } from '../../../shared/calls/games.ts';
import { ask } from '../../bridge.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import '../../components/empty-state.ts';
import { dropdown, type Option, segments } from '../../components/fields.ts';
import { icon } from '../../components/icon.ts';
import { openGameFile, pasteGame } from '../../flows/sharing.ts';
import { wholeFigure } from '../../format.ts';
import { login } from '../../state/login.ts';
import { Observable } from '../../state/observable.ts';
import { goTo } from '../../state/route.ts';
import './game-row.ts';

const GAMES: Option<GameFilter['gameId']>[] = [
  { value: undefined, label: 'All' },
  ...GAME_IDS.map((value) => ({ value, label: games[value].name })),
];
const OUTCOMES: Option<GameFilter['outcome']>[] = [
  { value: undefined, label: 'Any result' },
  ...(['won', 'lost', 'drawn'] as const).map((value) => ({ value, label: capitalised(value) })),
];
const OPPONENTS: Option<GameFilter['opponent']>[] = [
  { value: undefined, label: 'Any opponent' },
  ...LEVELS.map((value) => ({ value, label: capitalised(value) })),
  { value: 'person', label: 'A person' },
];

const EVERYTHING = { filter: {}, page: 0 };

/** Outlives the screen, so that coming back from a game finds the list as it was left. */
const query = new Observable<{ filter: GameFilter; page: number }>(EVERYTHING);
login.onChange(() => query.set(EVERYTHING));

const narrow = (change: GameFilter): void => query.set({ filter: { ...query.value.filter, ...change }, page: 0 });

@customElement('parlour-games')
export class GamesScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .page {
        --page-width: 56rem;
        gap: var(--space-4);
      }
      ol.card {
        padding: var(--space-2);
        list-style: none;
      }
      button[aria-disabled='true'] {
        opacity: 0.45;
        cursor: default;
      }
    `,
  ];

  readonly #page = new Task(this, { task: ([wanted]) => ask('listGames', wanted), args: () => [query.value] as const });

  constructor() {
    super();
    this.watch(query);
  }

  override render(): TemplateResult {
    const { value, error } = this.#page;
    return html`
      <div class="page">
        <header class="row spread">
          <h1>Games</h1>
          <div class="row">
            <button @click=${pasteGame}>${icon(ClipboardPaste)} Paste a game</button>
            <button @click=${openGameFile}>${icon(FolderOpen)} Open a file</button>
            <button @click=${() => goTo({ screen: 'analysis' })}>${icon(FlaskConical)} Analysis board</button>
          </div>
        </header>
        ${this.#filters()}
        ${error instanceof Error ? html`<p class="error" role="alert">${error.message}</p>` : nothing}
        ${value ? this.#list(value) : nothing}
      </div>
    `;
  }

  #filters(): TemplateResult {
    const { gameId, outcome, opponent } = query.value.filter;
    const hidesLabel = true;
    return html`
      <div class="row spread" role="search" aria-label="Filter the games">
        ${segments({ label: 'Game', hidesLabel, options: GAMES, value: gameId, onChange: (id) => narrow({ gameId: id }) })}
        <div class="row">
          ${dropdown({ label: 'Result', hidesLabel, options: OUTCOMES, value: outcome, onChange: (value) => narrow({ outcome: value }) })}
          ${dropdown({ label: 'Opponent', hidesLabel, options: OPPONENTS, value: opponent, onChange: (value) => narrow({ opponent: value }) })}
        </div>
      </div>
    `;
  }

  #list({ games: listed, total }: GamePage): TemplateResult {
    if (total === 0) return this.#empty();
    const { page } = query.value;
    const first = page * GAMES_PER_PAGE;
    const turnTo = (label: string, next: number): TemplateResult => {
      const isThere = next >= 0 && next * GAMES_PER_PAGE < total;
      const turn = (): unknown => isThere && query.set({ ...query.value, page: next });
      return html`<button aria-disabled=${!isThere} @click=${turn}>${label}</button>`;
    };
    const [from, to, all] = [first + 1, Math.min(total, first + GAMES_PER_PAGE), total].map(wholeFigure);
    return html`
      <ol class="card" aria-label="Finished games">
        ${listed.map((game) => html`<li><parlour-game-row .game=${game}></parlour-game-row></li>`)}
      </ol>
      <nav class="row spread" aria-label="Pages" ?hidden=${total <= GAMES_PER_PAGE}>
        ${turnTo('Newer', page - 1)}
        <p class="muted small figures" role="status">${from}–${to} of ${all}</p>
        ${turnTo('Older', page + 1)}
      </nav>
    `;
  }

  #empty(): TemplateResult {
    if (Object.values(query.value.filter).some(Boolean)) {
      return html`
        <parlour-empty-state
          class="card"
          .picture=${SearchX}
          heading="No such games"
          text="None of your finished games fits all of those."
        >
          <button @click=${() => query.set(EVERYTHING)}>Show all games</button>
        </parlour-empty-state>
      `;
    }
    return html`
      <parlour-empty-state
        class="card"
        .picture=${History}
        heading="No games yet"
        text="Every game you finish is kept here, to step through and review. You can also paste one, or drop a file on the window."
      >
        <button class="primary" @click=${() => goTo({ screen: 'home' })}>Play a game</button>
      </parlour-empty-state>
    `;
  }
}
