import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { choicesOf, type Draft } from '../../../games/reversi/draft.ts';
import { coordinatesOf, SIDE_NAMES } from '../../../games/reversi/notation.ts';
import type { ReversiState } from '../../../games/reversi/rules.ts';
import type { ReversiSetup } from '../../../games/reversi/setup.ts';
import { type Seat, SEATS } from '../../../games/seats.ts';
import '../../ui/board-layout.ts';
import { cssVariables } from '../../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { segments } from '../../ui/fields.ts';
import { say, t } from '../../ui/words.ts';
import { boardStyles } from '../board-styles.ts';
import { CellGrid, type Cells, spokenFacts } from '../cell-grid.ts';
import type { BoardEditing } from '../look.ts';
import { at } from '../marks.ts';
import { disc, table } from './art.ts';
import { layoutOf } from './layout.ts';

/** Every draft, oldest first, by the position that it began from. Leaving the screen loses none of them. */
const histories = new Map<string, Draft[]>();

export const forgetEdits = (): void => histories.clear();

const nextOwner = (owner: Seat | null): Seat | null => (owner === null ? 0 : owner === 0 ? 1 : null);

/** Sets up a position by hand, on the board that is being analysed. */
@customElement('parlour-reversi-editor')
export class ReversiEditor extends ParlourElement {
  static override styles = [
    commonStyles,
    boardStyles,
    css`
      [slot='board'] {
        container-type: size;
      }
      [role='gridcell'] {
        cursor: pointer;
      }
      h1 {
        font-size: var(--text-large);
      }
      .row > * {
        flex: 1 1 auto;
        padding-inline: var(--space-2);
        font-size: var(--text-small);
      }
      footer {
        margin-top: auto;
      }
    `,
  ];

  @property({ attribute: false }) editing!: BoardEditing;
  readonly #grid = new CellGrid(this);
  #history: Draft[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    const { cells, turn } = this.#position;
    const key = JSON.stringify(this.#position);
    this.#history = histories.get(key) ?? [{ cells, turn: turn ?? 0 }];
    histories.set(key, this.#history);
  }

  get #position(): ReversiState {
    return this.editing.state as ReversiState;
  }

  get #draft(): Draft {
    return this.#history[this.#history.length - 1];
  }

  override render(): TemplateResult {
    const { cells, turn } = this.#draft;
    const turns = SEATS.map((value) => ({ value, label: say(SIDE_NAMES[value]) }));
    return html`
      <parlour-board-layout>
        <div slot="board">${this.#board()}</div>
        <p slot="caption" class="muted">${t('reversi-editor-help')}</p>
        <h1>${t('editor-title')}</h1>
        <div class="card">
          ${segments({ label: t('editor-turn'), options: turns, value: turn, onChange: (seat) => this.#change({ turn: seat }) })}
        </div>
        <footer class="stack">
          <button class="primary" @click=${this.#finish}>${t('reversi-editor-finish')}</button>
          <div class="row">
            <button ?disabled=${this.#history.length === 1} @click=${this.#undo}>${t('editor-undo')}</button>
            <button @click=${() => this.#change({ cells: cells.map(() => null) })}>${t('editor-clear')}</button>
            <button @click=${() => this.editing.onDone(null)}>${t('cancel')}</button>
          </div>
        </footer>
      </parlour-board-layout>
    `;
  }

  override firstUpdated(): void {
    this.#grid.focus(0);
  }

  #board(): TemplateResult {
    const { cells: owners } = this.#draft;
    const layout = layoutOf(this.#position);
    const { width, height, centres } = layout;
    const cycle = (cell: number): void => this.#change({ cells: owners.with(cell, nextOwner(owners[cell])) });
    const describe = (cell: number): string => {
      const owner = owners[cell];
      return spokenFacts(
        coordinatesOf(this.#position, cell),
        owner === null ? t('board-empty') : say(SIDE_NAMES[owner]),
      );
    };
    const cells: Cells = { label: t('editor-board'), layout, firstCell: 0, describe, onClick: cycle, onEnter: cycle };
    const followFocus = (event: FocusEvent): void => this.#grid.followFocus(event);
    return html`
      <div class="whole" ${cssVariables({ '--ratio': width / height })}>
        <div class="frame" @focusin=${followFocus} @focusout=${followFocus}>
          <svg aria-hidden="true" viewBox="0 0 ${width} ${height}">
            ${table(this.#position, layout)}
            ${owners.map((owner, cell) => (owner === null ? null : at(centres[cell], disc(owner))))}
          </svg>
          ${this.#grid.render(cells)}
        </div>
      </div>
    `;
  }

  #change(change: Partial<Draft>): void {
    this.#history.push({ ...this.#draft, ...change });
    this.requestUpdate();
  }

  #undo(): void {
    this.#history.pop();
    this.requestUpdate();
  }

  #finish(): void {
    this.editing.onDone(choicesOf(this.#draft, this.editing.setup as ReversiSetup));
  }
}
