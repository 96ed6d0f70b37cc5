import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Message } from '../../base/message.ts';
import type { Result } from '../../base/result.ts';
import { namesIn } from '../../features/studies/annotated-game.ts';
import { movesAfter } from '../../features/studies/game-tree.ts';
import { forEachSeat } from '../../games/seats.ts';
import { listMoves } from '../../features/play/positions.ts';
import type { BoardView } from '../boards/look.ts';
import '../ui/board-layout.ts';
import { drawBoard } from '../ui/draw-board.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import '../ui/move-list.ts';
import { takeOverCommands } from '../shell/screen-commands.ts';
import { copyGame } from '../sharing/sharing.ts';
import { focusedElement, type KeyPress, onPlainKey } from '../ui/keys.ts';
import { playSound } from '../ui/sounds.ts';
import { say } from '../ui/words.ts';
import { editComment, turnRound } from './actions.ts';
import { moveNotes } from './move-notes.ts';
import { boardSeats, namesOf } from './seats.ts';
import { stepForKey } from './stepper.ts';
import { unsaved } from './studies.ts';
import type { Study } from './study.ts';
import { studyStyles } from './styles.ts';

/** A notch of a wheel is about 100, and a touchpad sends many small amounts. */
const WHEEL_PER_STEP = 50;

/** A click focuses a cell, which would keep the arrows for moving about the board. With a mouse they are for stepping. */
function releaseArrows({ detail }: MouseEvent): void {
  const focused = focusedElement();
  if (detail > 0 && focused instanceof SVGElement) focused.blur();
}

/** What the review and the analysis board share: a board that takes side moves, the move list, and stepping. */
export abstract class StudyScreen extends ParlourElement {
  static override styles = [commonStyles, studyStyles];

  @state() protected refusal: Message | null = null;
  #wheeled = 0;

  constructor() {
    super();
    this.watch(unsaved);
    this.whileConnected(() => onPlainKey((press) => this.shownStudy !== null && this.onKey(this.shownStudy, press)));
    this.whileConnected(() =>
      takeOverCommands({
        copyGame: () => this.shownStudy && copyGame(this.gameToCopy(this.shownStudy), true),
        undo: () => this.#step(-1),
        redo: () => this.#step(1),
      }),
    );
  }

  /** Null while the screen shows none. */
  protected abstract get shownStudy(): Study | null;

  /** The study has changed, or the place in it. */
  protected abstract onChange(study: Study): void;

  protected gameToCopy(study: Study): Study['upToHere'] {
    return study.upToHere;
  }

  /** Does something to the study, and shows what came of it. */
  protected readonly act = (action: (study: Study) => Result<void> | void): void => {
    const study = this.shownStudy;
    if (!study) return;
    const result = action(study);
    this.refusal = result?.ok === false ? result.error : null;
    if (this.refusal) playSound('refusal');
    else this.onChange(study);
    this.requestUpdate();
  };

  protected onKey(study: Study, { key, shiftKey }: KeyPress): boolean {
    const by = stepForKey(key);
    const letter = key.toLowerCase();
    if (by !== null) this.#step(by);
    else if (letter === 'v') this.#visitSibling(study, shiftKey ? -1 : 1);
    else if (letter === 'c') void editComment(study, this.act);
    else if (letter === 'f') turnRound(study, this.act);
    else return false;
    return true;
  }

  protected seatsOf({ game, origin, annotated }: Study): BoardView['seats'] {
    const seats = boardSeats(game, origin.seats);
    if (origin.seats) return seats;
    return forEachSeat((seat) => {
      const name = namesIn(annotated)[seat];
      return name === null ? seats[seat] : { ...seats[seat], name: say(name) };
    });
  }

  protected renderBoard(study: Study, view: Omit<BoardView, 'seats' | 'onMove'>): TemplateResult {
    const onMove = (move: string): void => this.act(() => study.play(move, view.position.ply));
    const whole = { ...view, seats: this.seatsOf(study), onMove, isTurned: study.isTurned };
    return html`<div slot="board" @wheel=${this.#onWheel} @click=${releaseArrows}>
      ${drawBoard(study.annotated.gameId, whole)}
    </div>`;
  }

  protected renderMoves(study: Study, badges?: readonly unknown[]): TemplateResult {
    const onPick = (ply: number): void => this.act(() => study.stepTo(ply));
    const notes = moveNotes(study, (path) => this.act(() => study.goTo(path)));
    return html`
      <parlour-move-list
        .gameId=${study.annotated.gameId}
        .names=${namesOf(this.seatsOf(study))}
        .moves=${listMoves(study.game, study.played)}
        .picking=${{ ply: study.ply, badges, notes, onPick }}
      ></parlour-move-list>
      <parlour-stepper
        .ply=${study.ply}
        .last=${study.line.length}
        .onStep=${(by: number) => this.#step(by)}
      ></parlour-stepper>
    `;
  }

  #step(by: number): void {
    this.act((study) => study.stepTo(study.ply + by));
  }

  /** Goes to another move that the tree has in place of the last one. */
  #visitSibling({ annotated, path }: Study, by: number): void {
    const before = path.slice(0, -1);
    const siblings = path.length > 0 ? movesAfter(annotated.tree, before) : [];
    const next = siblings.at((siblings.indexOf(path[path.length - 1]) + by) % siblings.length);
    if (next !== undefined) this.act((study) => study.goTo([...before, next]));
  }

  readonly #onWheel = (event: WheelEvent): void => {
    // With Ctrl the wheel zooms.
    if (event.ctrlKey) return;
    event.preventDefault();
    this.#wheeled += event.deltaY;
    if (Math.abs(this.#wheeled) < WHEEL_PER_STEP) return;
    this.#step(Math.sign(this.#wheeled));
    this.#wheeled = 0;
  };
}
