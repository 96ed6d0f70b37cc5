import { css, html, nothing, type PropertyValues, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Lesson, stepsFrom } from '../../../features/coach/lesson.ts';
import type { Position } from '../../../features/play/match-view.ts';
import type { Name } from '../../../games/game.ts';
import { type GameId, games } from '../../../games/registry.ts';
import type { Pair } from '../../../games/seats.ts';
import type { BoardView } from '../../boards/look.ts';
import { inlineMark, judgedMark } from '../../boards/marks.ts';
import { inWords } from '../../studies/words.ts';
import { drawBoard } from '../../ui/draw-board.ts';
import { ParlourElement } from '../../ui/element.ts';
import { paced } from '../../ui/motion.ts';
import { t } from '../../ui/words.ts';

const MOVE_MS = 900;
/** The middle of a long line is hurried through, since its last picture is the point. */
const LONGEST_MS = 4000;

/** Moves to be played on a board by themselves, and what to point out. */
export interface Show {
  readonly from: Position;
  readonly moves: readonly string[];
  readonly rings?: readonly number[];
  /** A move from `from`, to be ticked or crossed. */
  readonly judged?: { readonly move: string; readonly isRight: boolean };
}

/** What was wrong with a move. Without a theme, there is only the move to show. */
export const showOf = (from: Position, { played, finding }: Lesson): Show => ({
  from,
  moves: played.slice(0, finding?.shown ?? 1),
  rings: finding?.cells,
  judged: { move: played[0], isRight: false },
});

/** What the better move does instead. */
export const remedyOf = (from: Position, { better, finding }: Lesson): Show => ({
  from,
  moves: better.slice(0, finding?.remedy?.shown ?? 1),
  rings: finding?.remedy?.cells,
  judged: { move: better[0], isRight: true },
});

/** Says what the tick or the cross on the board stands for. */
export function legendOf(gameId: GameId, names: Pair<Name>, { from, moves, judged }: Show): unknown {
  if (!judged) return nothing;
  const [step] = stepsFrom(gameId, from.state, [judged.move]);
  const [told] = games[gameId].notation.narrate(step, names);
  const mark = inlineMark(svg`<g transform="scale(1.9)">${judgedMark(judged.isRight)}</g>`);
  return html`<span class="legend">${mark} ${inWords(gameId, [told])}</span>
    ${moves.length > 1 ? t('coach-imagined') : nothing}`;
}

/** The picture after `count` of a show's moves. */
export function pictureOf(
  gameId: GameId,
  { from, moves, rings, judged }: Show,
  count = moves.length,
): Omit<BoardView, 'seats'> {
  const lastStep = stepsFrom(gameId, from.state, moves.slice(0, count)).at(-1);
  const isOver = count >= moves.length;
  return {
    position: lastStep ? { state: lastStep.state, ply: from.ply + count, lastStep } : from,
    rings: isOver ? rings : undefined,
    judged:
      judged && (isOver || count > 0) ? { ...judged, ...stepsFrom(gameId, from.state, [judged.move])[0] } : undefined,
  };
}

/** A board that plays a show, and starts again whenever it is given another. */
@customElement('parlour-demonstration')
export class Demonstration extends ParlourElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
  `;

  @property() gameId!: GameId;
  @property({ attribute: false }) seats!: BoardView['seats'];
  @property({ attribute: false }) show!: Show;
  @state() private count = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    this.whileConnected(() => () => clearTimeout(this.#timer));
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('show')) this.#reach(paced(MOVE_MS) === 0 ? this.show.moves.length : 0);
  }

  override render(): TemplateResult {
    return drawBoard(this.gameId, { ...pictureOf(this.gameId, this.show, this.count), seats: this.seats });
  }

  #reach(count: number): void {
    const { length } = this.show.moves;
    this.count = count;
    clearTimeout(this.#timer);
    const ms = count === 0 ? MOVE_MS / 3 : Math.min(MOVE_MS, count > 2 ? LONGEST_MS / length : Infinity);
    if (count < length) this.#timer = setTimeout(() => this.#reach(count + 1), paced(ms));
  }
}

export const demonstration = (gameId: GameId, seats: BoardView['seats'], show: Show): TemplateResult =>
  html`<parlour-demonstration .gameId=${gameId} .seats=${seats} .show=${show}></parlour-demonstration>`;
