import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ref } from 'lit/directives/ref.js';
import { choicesOf, type Draft, type DraftFault, findBlanks, findBreach } from '../../../games/filler/draft.ts';
import { colourName, COLOURS, POWER_UPS, powerUpName } from '../../../games/filler/pieces.ts';
import { type FillerSetup } from '../../../games/filler/setup.ts';
import type { FillerState } from '../../../games/filler/state.ts';
import { SEATS } from '../../../games/seats.ts';
import '../../ui/board-layout.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { dropdown, segments, toggle } from '../../ui/fields.ts';
import { matchesAccelerator } from '../../ui/keys.ts';
import { say, t } from '../../ui/words.ts';
import type { BoardEditing } from '../look.ts';
import { inlineMark } from '../marks.ts';
import { powerUpBadge, shape, square } from './art.ts';
import './editor-board.ts';
import type { Canvas, EditorBoard } from './editor-board.ts';
import { type Brush, editorWork } from './editor-work.ts';
import { showPhoneColours } from './phone-colours.ts';
import { SIDES } from './setup-fields.ts';

function draftOf({ columns, rows, colours, powerUps, blobs, turn }: FillerState): Draft {
  const isAtStart = turn === 0 && blobs.every((blob) => blob.length === 1);
  return { columns, rows, colours, powerUps, turn: isAtStart ? null : (turn ?? 0) };
}

function drawOn(canvas: Element | undefined, picture: ImageBitmap): void {
  if (canvas instanceof HTMLCanvasElement) canvas.getContext('2d')?.drawImage(picture, 0, 0);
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
      canvas {
        flex: 0 1 auto;
        width: 100%;
        min-height: 5rem;
        object-fit: contain;
      }
      footer {
        margin-top: auto;
      }
      footer .row button {
        flex: 1 1 auto;
        padding-inline: var(--space-2);
        font-size: var(--text-small);
      }
    `,
  ];

  /** Without a position, the editor shows what was last entered or read from a picture. */
  @property({ attribute: false }) editing!: Partial<BoardEditing> & Pick<BoardEditing, 'onDone'>;
  @state() private brush: Brush = COLOURS[0];
  /** Blank cells are no fault until the player says that the board is finished. */
  @state() private wasRefused = false;
  readonly #showPhoneColours = showPhoneColours(this);

  constructor() {
    super();
    this.whileConnected(() => {
      // Before the window's own listener, to which these keys mean a move.
      const listener = (event: KeyboardEvent): void => this.#onShortcut(event);
      window.addEventListener('keydown', listener, { capture: true });
      return () => window.removeEventListener('keydown', listener, { capture: true });
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A board that was entered is there to be corrected. A dealt one is not.
    const { setup, state: position } = this.editing;
    if (setup && !(setup as FillerSetup).dealtAs) editorWork.offer(draftOf(position as FillerState));
  }

  get #fault(): DraftFault | null {
    const { draft } = editorWork;
    const blanks = findBlanks(draft);
    // Until the last cell is in, a patch of one colour may yet join a home.
    const breach = blanks && draft.turn !== null ? null : findBreach(draft);
    return breach ?? (this.wasRefused ? blanks : null);
  }

  override render(): TemplateResult {
    const fault = this.#fault;
    const { draft, picture, doubtfulCells } = editorWork;
    this.#showPhoneColours(picture !== null);
    const canvas: Canvas = {
      draft,
      origin: editorWork.origin,
      faultyCells: fault?.cells ?? [],
      doubtfulCells,
      onTouch: (cell) => this.#change(() => editorWork.paint(cell, this.brush)),
      onType: (cell, colour) => this.#change(() => editorWork.paint(cell, colour)),
    };
    const count = doubtfulCells.length;
    const help =
      count > 0
        ? t('filler-editor-doubts', { count })
        : t(picture ? 'filler-editor-confirm-help' : 'filler-editor-help');
    return html`
      <parlour-board-layout>
        <parlour-filler-editor-board slot="board" .canvas=${canvas}></parlour-filler-editor-board>
        <p slot="caption" role="status" class=${fault ? 'error' : 'muted'}>${fault ? say(fault.problem) : help}</p>
        <h1>${t(picture ? 'filler-editor-confirm-title' : 'editor-title')}</h1>
        ${picture ? this.#picture(picture) : nothing}
        <div class="card brushes" role="group" aria-label=${t('filler-editor-brushes')}>
          ${[...COLOURS, ...(picture ? [] : POWER_UPS)].map((brush) => this.#brushButton(brush))}
        </div>
        <div class="card stack">${this.#fields()}</div>
        <footer class="stack">
          <button class="primary" @click=${this.#finish}>${t('filler-editor-finish')}</button>
          <div class="row">
            <button ?disabled=${!editorWork.canUndo} @click=${() => this.#change(() => editorWork.undo())}>
              ${t('editor-undo')}
            </button>
            <button @click=${this.#clear}>${t('editor-clear')}</button>
            <button @click=${() => this.editing.onDone(null)}>${t('cancel')}</button>
          </div>
        </footer>
      </parlour-board-layout>
    `;
  }

  #picture(picture: ImageBitmap): TemplateResult {
    return html`
      <canvas
        role="img"
        aria-label=${t('filler-editor-picture')}
        width=${picture.width}
        height=${picture.height}
        ${ref((canvas) => drawOn(canvas, picture))}
      ></canvas>
    `;
  }

  #brushButton(brush: Brush): TemplateResult {
    const isColour = typeof brush === 'number';
    const name = say(isColour ? colourName(brush, editorWork.origin) : powerUpName(brush));
    const picture = isColour
      ? [square(brush), shape(brush, 1.7)]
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
    const { draft, picture } = editorWork;
    const side = (label: string, name: 'columns' | 'rows'): TemplateResult =>
      dropdown({
        label,
        options: SIDES.some(({ value }) => value === draft[name])
          ? SIDES
          : [{ value: draft[name], label: String(draft[name]) }, ...SIDES],
        value: draft[name],
        onChange: (value) => this.#change(() => editorWork.resize({ [name]: value })),
      });
    const turns = SEATS.map((value) => ({ value, label: t('filler-editor-player', { number: value + 1 }) }));
    const setTurn = (turn: Draft['turn']): void => this.#change(() => editorWork.setTurn(turn));
    return html`
      <div class="row" ?hidden=${picture !== null} @keydown=${this.#onKeyInSize}>
        ${side(t('filler-setup-columns'), 'columns')}${side(t('filler-setup-rows'), 'rows')}
      </div>
      ${toggle({
        label: t('filler-editor-under-way'),
        detail: picture ? undefined : t('filler-editor-under-way-detail'),
        isOn: draft.turn !== null,
        onChange: (isOn) => setTurn(isOn ? 0 : null),
      })}
      ${draft.turn === null ? nothing : segments({ label: t('editor-turn'), options: turns, value: draft.turn, onChange: setTurn })}
    `;
  }

  #change(edit: () => void): void {
    edit();
    this.requestUpdate();
  }

  #onShortcut(event: KeyboardEvent): void {
    const isRedo = ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'].some((keys) => matchesAccelerator(event, keys));
    if (!isRedo && !matchesAccelerator(event, 'CmdOrCtrl+Z')) return;
    event.preventDefault();
    this.#change(() => (isRedo ? editorWork.redo() : editorWork.undo()));
  }

  /** A list would take a digit as the start of a size. It is meant for the board. */
  #onKeyInSize(event: KeyboardEvent): void {
    if (!/^\d$/.test(event.key)) return;
    event.preventDefault();
    this.find<EditorBoard>('parlour-filler-editor-board')?.type(event.key);
  }

  #clear(): void {
    this.#change(() => editorWork.clear());
    this.wasRefused = false;
    this.#focusCell(0);
  }

  #finish(): void {
    this.wasRefused = true;
    const fault = this.#fault;
    if (fault) this.#focusCell(fault.cells[0]);
    else this.editing.onDone({ ...choicesOf(editorWork.draft), ...editorWork.origin });
  }

  #focusCell(cell: number): void {
    this.find<EditorBoard>('parlour-filler-editor-board')?.focusCell(cell);
  }
}
