import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BookmarkPlus, ChevronRight, SearchX } from 'lucide-static';
import { forEachSeat } from '../../games/seats.ts';
import { type FilePage, type FileRow, type ListedFileGame, LONGEST_SEARCH } from '../../features/game-files/calls.ts';
import { ask, bridge } from '../bridge.ts';
import { backButton } from '../ui/back-button.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import '../ui/empty-state.ts';
import { icon } from '../ui/icon.ts';
import { loadAlert } from '../ui/load-error.ts';
import { showToast } from '../ui/toast.ts';
import { showReadingProgress } from './reading-progress.ts';
import { showGame } from './opening.ts';
import { partialDate, wholeFigure } from '../ui/format.ts';
import { showRefusal } from '../ui/notices.ts';
import { pager, pagerStyles } from '../ui/pager.ts';
import type { Route } from '../shell/route.ts';
import { say, t } from '../ui/words.ts';
import { resultInWords } from '../studies/words.ts';

/** One that could not be read is shown as it was written. */
const LONGEST_DATE = 20;

function describe({
  name,
  sideNames,
  names,
  event,
  winner,
  moveCount,
  opening,
}: ListedFileGame): [title: string, details: string] {
  const sides = forEachSeat(
    (seat) => names[seat] ?? (sideNames ? say(sideNames[seat]) : t('file-player', { number: seat + 1 })),
  );
  const isNamed = names.some(Boolean);
  const details = [
    winner !== null && resultInWords({ how: 'played-out', winner }, sides),
    isNamed && event,
    t('move-count', { count: moveCount }),
    isNamed ? say(name) : opening,
  ];
  const title = isNamed ? t('file-pairing', { first: sides[0], second: sides[1] }) : (event ?? say(name));
  return [title, details.filter(Boolean).join(' · ')];
}

/** The games in a file, to search and choose from. */
@customElement('parlour-file')
export class FileScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    pagerStyles,
    css`
      .page {
        --page-width: 56rem;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-4);
      }
      header {
        flex-wrap: nowrap;
      }
      .words {
        display: grid;
        flex: 1;
        min-width: 0;
      }
      header button,
      time {
        flex: none;
      }
      ol.card {
        padding: var(--space-2);
        list-style: none;
      }
      li > * {
        display: flex;
        align-items: center;
        gap: var(--space-3);
        width: 100%;
        padding: var(--space-2) var(--space-3);
        outline-offset: -2px;
        font-weight: inherit;
        line-height: 1.3;
        text-align: start;
      }
      .number {
        min-width: 2.5rem;
        text-align: end;
      }
    `,
  ];

  @property({ attribute: false }) route!: Extract<Route, { screen: 'file' }>;
  @state() private wanted = { search: '', page: 0 };
  @state() private isAdding = false;
  readonly #page = new Task(this, {
    task: ([wanted]) => ask('listFileGames', wanted),
    args: () => [this.wanted] as const,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.wanted = { search: this.route.search, page: this.route.page };
  }

  override render(): TemplateResult {
    const { value, error } = this.#page;
    return html`
      <div class="page">
        <header class="row">
          ${backButton(t('back'), { screen: 'games' })}
          <div class="words">
            <h1 class="clipped">${this.route.fileName ?? t('file-pasted')}</h1>
            <p class="muted small">${value && t('file-count', { count: value.total })}</p>
          </div>
          <button ?disabled=${this.isAdding || !value?.matches} @click=${() => this.#add()}>
            ${icon(BookmarkPlus)} ${t('file-add', { count: value?.matches ?? 0 })}
          </button>
        </header>
        <input
          type="search"
          maxlength=${LONGEST_SEARCH}
          aria-label=${t('file-search')}
          placeholder=${t('file-search-hint')}
          .value=${this.wanted.search}
          @input=${({ target }: Event) => (this.wanted = { search: (target as HTMLInputElement).value, page: 0 })}
        />
        ${error ? loadAlert(error) : nothing} ${value ? this.#list(value) : nothing}
      </div>
    `;
  }

  #list({ rows, matches }: FilePage): TemplateResult {
    if (matches === 0) {
      return html`<parlour-empty-state
        class="card"
        role="status"
        .picture=${SearchX}
        heading=${t('games-no-match-heading')}
        text=${t('file-no-match')}
      ></parlour-empty-state>`;
    }
    const turnTo = (page: number): void => void (this.wanted = { ...this.wanted, page });
    return html`
      <ol class="card" aria-label=${t('file-list')}>
        ${rows.map((row) => html`<li>${this.#row(row)}</li>`)}
      </ol>
      ${pager(this.wanted.page, matches, turnTo, [t('file-previous'), t('file-next')])}
    `;
  }

  #row(row: FileRow): TemplateResult {
    const number = html`<span class="number muted small figures">${wholeFigure(row.index + 1)}</span>`;
    if ('fault' in row) return html`<p>${number} <span class="error small">${say(row.fault)}</span></p>`;
    const [title, details] = describe(row);
    return html`
      <button class="quiet" @click=${() => this.#open(row.index)}>
        ${number}
        <span class="words"
          ><strong class="clipped">${title}</strong> <span class="muted small clipped">${details}</span></span
        >
        <time class="muted small figures"
          >${row.date ? partialDate(row.date) : row.tags?.find(([name]) => name === 'Date')?.[1].slice(0, LONGEST_DATE)}</time
        >
        <span class="muted icon">${icon(ChevronRight)}</span>
      </button>
    `;
  }

  async #add(): Promise<void> {
    this.isAdding = true;
    const reply = await bridge.call('addFileGames', { search: this.wanted.search });
    this.isAdding = false;
    showReadingProgress(null);
    if (!reply.ok) return showRefusal(reply.error);
    const { added, known, unreadable } = reply.value;
    const sentences = [
      added > 0 && t('file-added', { count: added }),
      known > 0 && t('file-added-already', { count: known }),
      unreadable > 0 && t('file-added-unreadable', { count: unreadable }),
    ];
    showToast(sentences.filter(Boolean).join(' '));
  }

  async #open(index: number): Promise<void> {
    const game = await bridge.call('getFileGame', { index });
    if (game.ok) showGame(game.value, { ...this.route, ...this.wanted });
    else showRefusal(game.error);
  }
}
