import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Choices, Game, GameState, Step } from '../../games/game.ts';
import { playMove } from '../../games/play.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import '../ui/pointing-hand.ts';
import { focusedElement, ignoreHeldEnter, type KeyPress, onPlainKey } from '../ui/keys.ts';
import { boardStyles } from './board-styles.ts';
import { CellGrid, type Cells } from './cell-grid.ts';
import type { BoardContext, BoardView } from './look.ts';
import { at, judgedMark, suggestionRing } from './marks.ts';

/** What all boards share: fitting their box, the grid of cells, keys, and knowing when a move has just been made. */
export abstract class Board<State extends GameState, Effects> extends ParlourElement {
  static override styles: CSSResultGroup = [commonStyles, boardStyles];

  @property({ attribute: false }) view!: BoardView<State, Effects>;
  @property({ attribute: false }) context!: BoardContext;

  protected readonly grid = new CellGrid(this);
  protected abstract readonly game: Game<Choices, State, Effects>;
  /** The state before a move that has just been made, until that move is performed. */
  #before: State | null = null;

  constructor() {
    super();
    this.whileConnected(() => onPlainKey((event) => this.#onKey(event)));
    this.addEventListener('keydown', ignoreHeldEnter);
  }

  protected abstract get cells(): Cells;
  /** The picture, as SVG in the layout's units. */
  protected abstract draw(): TemplateResult;
  /** Gives motion and sound to a move that is already drawn. */
  protected abstract perform(step: Step<State, Effects>, before: State): void;
  /** The cells on which a move gets its tick or cross. */
  protected abstract cellsOf(effects: Effects): readonly number[];
  /** What a key does, wherever the focus is. */
  protected abstract actionFor(key: string): (() => void) | null;

  /** SVG under the picture that moves change little. Kept apart, it is not painted again with every frame. */
  protected drawBackdrop?(): unknown;
  /** HTML over the picture. */
  protected renderOverlay?(): unknown;
  /** HTML under the picture, `--controls-height` high. */
  protected renderControls?(): unknown;
  protected onNewPosition?(): void;

  protected get state(): State {
    return this.view.position.state;
  }

  protected get isPicture(): boolean {
    return this.view.pictureOf !== undefined;
  }

  protected get takesMoves(): boolean {
    return this.view.onMove !== undefined && this.state.turn !== null && !this.isPicture;
  }

  protected get showsPreviews(): boolean {
    return this.takesMoves && this.context.settings.showsPreviews;
  }

  /** The suggestion and its continuation, played out as far as they are legal. */
  protected get suggestedSteps(): Step<State, Effects>[] {
    const { suggestion, continuation = [] } = this.view;
    const steps: Step<State, Effects>[] = [];
    for (const move of suggestion === undefined ? [] : [suggestion, ...continuation]) {
      const step = playMove(this.game, steps.at(-1)?.state ?? this.state, move);
      if (!step.ok) break;
      steps.push(step.value);
    }
    return steps;
  }

  /** Asks for a move, unless it comes from the second half of a double click. */
  protected tryMove(move: string, click?: MouseEvent): void {
    if (this.takesMoves && (click?.detail ?? 0) <= 1) this.view.onMove?.(move);
  }

  /** The picture's `data-piece` for a cell. */
  protected pieceOn(cell: number): Element | null {
    return this.find(`[data-piece="${cell}"]`);
  }

  protected finishAnimations(): void {
    for (const animation of this.shadowRoot?.getAnimations() ?? []) animation.finish();
  }

  /** For `renderOverlay`: the hand that `showsHand` asks for, on a cell. */
  protected handOn(cell: number | null | undefined): unknown {
    if (!this.view.showsHand || typeof cell !== 'number') return nothing;
    const { width, height, centres } = this.cells.layout;
    const place = { '--x': centres[cell].x / width, '--y': (centres[cell].y + 15) / height };
    return html`<parlour-pointing-hand ${cssVariables(place)}></parlour-pointing-hand>`;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const old = changed.get('view')?.position;
    const { ply, lastStep } = this.view.position;
    // States arrive as copies, so only their contents can tell whether they differ.
    if (!old || (old.ply === ply && JSON.stringify(old.state) === JSON.stringify(this.state))) return;
    this.#before = ply === old.ply + 1 && lastStep !== null && !this.isPicture ? old.state : null;
    // After one more move, what still moves may finish; after a jump it would be about another position.
    if (!this.#before) this.finishAnimations();
    this.onNewPosition?.();
  }

  override render(): TemplateResult {
    const { cells } = this;
    const { width, height } = cells.layout;
    const followFocus = (event: FocusEvent): void => this.grid.followFocus(event);
    return html`
      <div
        class="whole ${this.takesMoves ? 'takes-moves' : ''}"
        role=${this.isPicture ? 'img' : nothing}
        aria-label=${this.view.pictureOf ?? nothing}
        ${cssVariables({ '--ratio': width / height })}
      >
        <div class="frame" @focusin=${followFocus} @focusout=${followFocus}>
          <svg class="backdrop" aria-hidden="true" viewBox="0 0 ${width} ${height}">${this.drawBackdrop?.()}</svg>
          <svg class="picture" aria-hidden="true" viewBox="0 0 ${width} ${height}">
            ${this.draw()}${this.#drawLesson(cells)}
          </svg>
          ${this.isPicture ? nothing : [this.grid.render(cells), this.renderOverlay?.()]}
        </div>
        ${this.renderControls?.()}
      </div>
    `;
  }

  override updated(): void {
    const { lastStep } = this.view.position;
    if (this.#before && lastStep) this.perform(lastStep, this.#before);
    this.#before = null;
  }

  #drawLesson({ layout: { centres } }: Cells): unknown {
    const { rings = [], judged } = this.view;
    return [
      rings.map((cell) => at(centres[cell], suggestionRing(42, this.isPicture ? 18 : 9))),
      judged && this.cellsOf(judged.effects).map((cell) => at(centres[cell], judgedMark(judged.isRight))),
    ];
  }

  #onKey({ key, repeat }: KeyPress): boolean {
    if (!this.takesMoves) return false;
    // Where moves are made on cells, an arrow brings the focus to them, unless a field has a use for it.
    if (key.startsWith('Arrow') && this.cells.onEnter && !focusedElement()?.matches('input:not([type=checkbox])')) {
      this.grid.enter(this.cells);
      return true;
    }
    const action = this.actionFor(key.toLowerCase());
    if (!repeat) action?.();
    return action !== null;
  }
}
