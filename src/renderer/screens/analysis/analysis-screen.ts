import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Pencil, Play, Plus, RotateCcw } from 'lucide-static';
import type { Message } from '../../../base/message.ts';
import { annotatedGameOf } from '../../../core/annotated-game.ts';
import type { SharedGame } from '../../../core/codes.ts';
import type { Choices } from '../../../games/game.ts';
import { provenOutcome } from '../../../games/move-value.ts';
import { playMove, type Replay, replay } from '../../../games/play.ts';
import { GAME_IDS, games } from '../../../games/registry.ts';
import { unwrap } from '../../../base/result.ts';
import type { Position } from '../../../shared/match-view.ts';
import { listMoves, positionOf } from '../../../shared/positions.ts';
import type { BoardView } from '../../boards/look.ts';
import { looks } from '../../boards/registry.ts';
import { backButton } from '../../components/back-button.ts';
import '../../components/board-layout.ts';
import { drawBoard } from '../../components/draw-board.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { icon } from '../../components/icon.ts';
import '../../components/menu-button.ts';
import '../../components/move-list.ts';
import { exportActions } from '../../flows/exporting.ts';
import { takeOverCommands } from '../../flows/screen-commands.ts';
import { copyActions, copyGame } from '../../flows/sharing.ts';
import { onPlainKey } from '../../keys.ts';
import { playSound } from '../../sound/sounds.ts';
import type { Route } from '../../state/route.ts';
import { say, t } from '../../words.ts';
import { playOn } from '../study/play-on.ts';
import { boardSeats, namesOf } from '../study/seats.ts';
import { stepForKey } from '../study/stepper.ts';
import { studyStyles } from '../study/styles.ts';
import { narration, resultInWords } from '../study/words.ts';
import { AnalysisRun } from './analysis-run.ts';
import { askForNewBoard, freshGame } from './new-board.ts';
import './value-list.ts';

/** A board on which both sides' moves can be tried, with the engine's value of each. */
@customElement('parlour-analysis')
export class AnalysisScreen extends ParlourElement {
  static override styles = [commonStyles, studyStyles];

  @property({ attribute: false }) route!: Extract<Route, { screen: 'analysis' }>;
  /** The line that is being tried. The board may stand anywhere along it. */
  @state() private line!: SharedGame;
  @state() private position!: Position;
  @state() private refusal: Message | null = null;
  @state() private isEditing = false;
  #played!: Replay;
  readonly #run = new AnalysisRun(this);

  constructor() {
    super();
    this.whileConnected(() => onPlainKey(({ key }) => this.#onKey(key)));
    this.whileConnected(() =>
      takeOverCommands({ copyGame: () => this.#copy(true), undo: () => this.#step(-1), redo: () => this.#step(1) }),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { game = unwrap(freshGame(GAME_IDS[0])), ply } = this.route;
    this.#open(game, ply);
  }

  get #upToHere(): SharedGame {
    return { ...this.line, moves: this.line.moves.slice(0, this.position.ply) };
  }

  /** A game's players stay at the board until another is set up. */
  get #seats(): BoardView['seats'] {
    const { game, seats } = this.route;
    return seats && game?.setup === this.line.setup ? seats : boardSeats(games[this.line.gameId]);
  }

  override render(): TemplateResult {
    const { line, position, refusal } = this;
    const [game, look] = [games[line.gameId], looks[line.gameId]];
    if (this.isEditing && look.editor) {
      const onDone = (choices: Choices | null): void => this.#finishEditing(choices);
      return look.editor({ setup: line.setup, state: position.state, onDone });
    }
    const seats = this.#seats;
    const names = namesOf(seats);
    const values = this.#run.analysis?.values ?? [];
    const board = drawBoard(line.gameId, {
      position,
      seats,
      onMove: (move) => this.#play(move),
      suggestion: values.at(0)?.move,
      outcomes: Object.fromEntries(values.map((value) => [value.move, provenOutcome(value)])),
      annotations: Object.fromEntries(
        values.map((value) => [value.move, say(game.notation.summarise(value, position.state))]),
      ),
    });
    const told = position.lastStep ? narration(game, position.lastStep, names) : t('analysis-invitation');
    const name = game.notation.nameOf(line.setup);
    const [first, second] = position.state.scores;
    return html`
      <parlour-board-layout>
        <div slot="board">${board}</div>
        <p slot="caption" role="status" class=${refusal ? 'error' : 'muted'}>${say(refusal ?? told)}</p>
        <header>
          ${backButton(t('back'), this.route.back ?? { screen: 'games' })}
          <div>
            <h1 tabindex="-1">${t('analysis-heading')}</h1>
            <p class="muted small clipped">
              ${game.keepsScore ? t('analysis-game-with-scores', { game: name, first, second }) : say(name)}
            </p>
          </div>
        </header>
        ${this.#values()}
        <parlour-move-list
          .gameId=${line.gameId}
          .names=${names}
          .moves=${listMoves(game, this.#played)}
          .picking=${{ ply: position.ply, onPick: (ply: number) => this.#show(ply) }}
        ></parlour-move-list>
        <parlour-stepper
          .ply=${position.ply}
          .last=${line.moves.length}
          .onStep=${(by: number) => this.#step(by)}
        ></parlour-stepper>
        ${this.#actions()}
      </parlour-board-layout>
    `;
  }

  #values(): TemplateResult {
    const { gameId } = this.line;
    const { turn, winner } = this.position.state;
    const names = namesOf(this.#seats);
    const { analysis, isThinking, withheldFor } = this.#run;
    const values = {
      gameId,
      state: this.position.state,
      heading:
        turn === null
          ? resultInWords({ how: 'played-out', winner: winner ?? 'draw' }, names)
          : t('analysis-to-move', { name: names[turn] }),
      analysis,
      isThinking,
      withheldFor,
      onMove: (move: string) => this.#play(move),
      stop: () => this.#run.stop(),
      start: (unranks: boolean) => void this.#run.start(this.#upToHere, unranks),
    };
    return html`<parlour-value-list .values=${values}></parlour-value-list>`;
  }

  #actions(): TemplateResult {
    const { gameId } = this.line;
    const { turn } = this.position.state;
    const { game: original, ply } = this.route;
    const more = [
      {
        label: t('study-play-on'),
        picture: Play,
        run: () => turn !== null && playOn({ game: this.#upToHere, turn, sides: this.#seats }),
        isDisabled: turn === null,
      },
      ...(original
        ? [{ label: t('analysis-back-to-game'), picture: RotateCcw, run: () => this.#open(original, ply) }]
        : []),
      ...copyActions(gameId, (withMoves) => this.#copy(withMoves)),
      ...exportActions(annotatedGameOf(this.line), this.#upToHere.moves),
    ];
    return html`
      <div class="actions">
        <button @click=${this.#chooseBoard}>${icon(Plus)} ${t('analysis-new-board')}</button>
        ${looks[gameId].editor ? html`<button title=${t('analysis-edit-tip')} @click=${this.#edit}>${icon(Pencil)} ${t('analysis-edit')}</button>` : nothing}
        <parlour-menu-button .actions=${more}></parlour-menu-button>
      </div>
    `;
  }

  async #chooseBoard(): Promise<void> {
    const game = await askForNewBoard(this.line.gameId);
    if (game) this.#open(game);
  }

  async #copy(withMoves: boolean): Promise<void> {
    if (!this.isEditing) await copyGame(this.#upToHere, withMoves);
  }

  #edit(): void {
    this.#run.clear();
    this.isEditing = true;
  }

  #finishEditing(choices: Choices | null): void {
    this.isEditing = false;
    if (choices) this.#open(unwrap(freshGame(this.line.gameId, choices)));
    else this.#show(this.position.ply);
    void this.updateComplete.then(() => this.find('h1')?.focus());
  }

  #open(line: SharedGame, ply = line.moves.length): void {
    this.line = line;
    this.#played = unwrap(replay(games[line.gameId], line.setup, line.moves));
    this.#show(ply);
  }

  #show(ply: number): void {
    this.position = positionOf(games[this.line.gameId], this.#played, ply);
    this.refusal = null;
    if (this.position.state.turn === null) this.#run.clear();
    else void this.#run.start(this.#upToHere);
  }

  #step(by: number): void {
    const ply = Math.max(0, Math.min(this.position.ply + by, this.line.moves.length));
    if (ply !== this.position.ply && !this.isEditing) this.#show(ply);
  }

  /** A move that leaves the line takes the place of the rest of it. */
  #play(move: string): void {
    const step = playMove(games[this.line.gameId], this.position.state, move);
    if (!step.ok) {
      this.refusal = step.error;
      playSound('refusal');
    } else if (move === this.line.moves[this.position.ply]) this.#step(1);
    else this.#open({ ...this.line, moves: [...this.#upToHere.moves, move] });
  }

  #onKey(key: string): boolean {
    const by = this.isEditing ? null : stepForKey(key);
    if (by !== null) this.#step(by);
    return by !== null;
  }
}
