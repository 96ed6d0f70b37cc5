import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import {
  choicesOf,
  type Draft,
  type DraftFault,
  findBlanks,
  findBreach,
  resized,
} from '../../../games/filler/draft.ts';
import { colourName, COLOURS, POWER_UPS, type PowerUp, powerUpName } from '../../../games/filler/pieces.ts';
import { type FillerSetup, PRESETS } from '../../../games/filler/setup.ts';
import type { FillerState } from '../../../games/filler/state.ts';
import { SEATS } from '../../../games/seats.ts';
import '../../components/board-layout.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { dropdown, segments, toggle } from '../../components/fields.ts';
import { say, t } from '../../words.ts';
import type { BoardEditing } from '../look.ts';
import { inlineMark } from '../marks.ts';
import { powerUpBadge, shape, square } from './art.ts';
import './editor-board.ts';
import type { Canvas, EditorBoard } from './editor-board.ts';
import { SIDES } from './setup-fields.ts';

type Brush = number | PowerUp;

/** A dealt board gives way to an empty one the size of a phone's. One that was entered is there to be corrected. */
function firstDraft(setup: FillerSetup, { columns, rows, colours, powerUps, blobs, turn }: FillerState): Draft {
  if (setup.dealtAs) return resized(PRESETS.classic);
  const isAtStart = turn === 0 && blobs.every((blob) => blob.length === 1);
  return { columns, rows, colours, powerUps, turn: isAtStart ? null : (turn ?? 0) };
}

@customElement('parlour-filler-editor')
export class FillerEditor extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        height: 100%;
      }
      h1 {
        font-size: var(--text-large);
      }
      .card {
        gap: var(--space-3);
        padding: var(--space-3);
      }
      .brushes {
        display: grid;
        grid-template-columns: repeat(6, 1fr);
        gap: var(--space-1);
      }
      .brushes button {
        flex-direction: column;
        gap: 0;
        min-width: 0;
        padding: 0.15rem 0;
        border-width: 2px;
        font-size: 1.5rem;
        line-height: 1;
      }
      .brushes button[aria-pressed='true'] {
        border-color: var(--text);
      }
      .brushes small {
        font-size: 0.6875rem;
      }
      .brushes text {
        font-weight: 700;
        text-anchor: middle;
        dominant-baseline: central;
      }
      .row > * {
        flex: 1;
      }
      footer {
        margin-top: auto;
      }
      footer button {
        padding-inline: var(--space-2);
      }
    `,
  ];

  @property({ attribute: false }) editing!: BoardEditing;
  @state() private draft!: Draft;
  @state() private brush: Brush = COLOURS[0];
  /** Blank cells are no fault until the player says that the board is finished. */
  @state() private wasRefused = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.draft = firstDraft(this.editing.setup as FillerSetup, this.editing.state as FillerState);
  }

  get #fault(): DraftFault | null {
    const blanks = findBlanks(this.draft);
    // Until the last cell is in, a patch of one colour may yet join a home.
    const breach = blanks && this.draft.turn !== null ? null : findBreach(this.draft);
    return breach ?? (this.wasRefused ? blanks : null);
  }

  override render(): TemplateResult {
    const fault = this.#fault;
    const canvas: Canvas = {
      draft: this.draft,
      faultyCells: fault?.cells ?? [],
      onTouch: (cell) => this.#paint(cell, this.brush),
      onType: (cell, colour) => this.#paint(cell, colour),
    };
    return html`
      <parlour-board-layout>
        <parlour-filler-editor-board slot="board" .canvas=${canvas}></parlour-filler-editor-board>
        <p slot="caption" role="status" class=${fault ? 'error' : 'muted'}>
          ${fault ? say(fault.problem) : t('filler-editor-help')}
        </p>
        <h1>${t('filler-editor-title')}</h1>
        <div class="card brushes" role="group" aria-label=${t('filler-editor-brushes')}>
          ${[...COLOURS, ...POWER_UPS].map((brush) => this.#brushButton(brush))}
        </div>
        <div class="card stack">${this.#fields()}</div>
        <footer class="stack">
          <button class="primary" @click=${this.#finish}>${t('filler-editor-finish')}</button>
          <div class="row">
            <button @click=${this.#clear}>${t('filler-editor-clear')}</button>
            <button @click=${() => this.editing.onDone(null)}>${t('cancel')}</button>
          </div>
        </footer>
      </parlour-board-layout>
    `;
  }

  #brushButton(brush: Brush): TemplateResult {
    const isColour = typeof brush === 'number';
    const name = say(isColour ? colourName(brush) : powerUpName(brush));
    const picture = isColour
      ? [square(brush), shape(brush, 1.5)]
      : svg`<g transform="scale(1.55)">${powerUpBadge(brush)}</g>`;
    return html`
      <button
        class="quiet"
        aria-label=${name}
        title=${name}
        aria-pressed=${brush === this.brush}
        @click=${() => (this.brush = brush)}
      >
        ${inlineMark(picture)} ${isColour ? html`<small aria-hidden="true">${brush}</small>` : nothing}
      </button>
    `;
  }

  #fields(): TemplateResult {
    const { draft } = this;
    const side = (label: string, name: 'columns' | 'rows'): TemplateResult =>
      dropdown({
        label,
        options: SIDES.some(({ value }) => value === draft[name])
          ? SIDES
          : [{ value: draft[name], label: String(draft[name]) }, ...SIDES],
        value: draft[name],
        onChange: (value) => (this.draft = resized({ ...draft, [name]: value }, draft)),
      });
    const turns = SEATS.map((value) => ({ value, label: t('filler-editor-player', { number: value + 1 }) }));
    const setTurn = (turn: Draft['turn']): void => void (this.draft = { ...draft, turn });
    return html`
      <div class="row">${side(t('filler-setup-columns'), 'columns')}${side(t('filler-setup-rows'), 'rows')}</div>
      ${toggle({
        label: t('filler-editor-under-way'),
        detail: t('filler-editor-under-way-detail'),
        isOn: draft.turn !== null,
        onChange: (isOn) => setTurn(isOn ? 0 : null),
      })}
      ${draft.turn === null ? nothing : segments({ label: t('filler-editor-turn'), options: turns, value: draft.turn, onChange: setTurn })}
    `;
  }

  /** A power-up that is put on its own kind takes it off again. */
  #paint(cell: number, brush: Brush): void {
    const { colours, powerUps } = this.draft;
    this.draft =
      typeof brush === 'number'
        ? { ...this.draft, colours: colours.with(cell, brush) }
        : { ...this.draft, powerUps: powerUps.with(cell, powerUps[cell] === brush ? null : brush) };
  }

  #clear(): void {
    this.draft = { ...resized(this.draft), turn: this.draft.turn };
    this.wasRefused = false;
    this.#focusCell(0);
  }

  #finish(): void {
    this.wasRefused = true;
    const fault = this.#fault;
    if (fault) this.#focusCell(fault.cells[0]);
    else this.editing.onDone(choicesOf(this.draft));
  }

  #focusCell(cell: number): void {
    this.find<EditorBoard>('parlour-filler-editor-board')?.focusCell(cell);
  }
}
