import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ChartSpline, Pencil, Play, Plus } from 'lucide-static';
import { unwrap } from '../../../base/result.ts';
import { annotatedGameOf, playersAt } from '../../../features/studies/annotated-game.ts';
import type { SharedGame } from '../../../features/sharing/codes.ts';
import type { Choices } from '../../../games/game.ts';
import { provenOutcome } from '../../../games/move-value.ts';
import { GAME_IDS } from '../../../games/registry.ts';
import type { Pair } from '../../../games/seats.ts';
import type { Position, SeatView } from '../../../features/play/match-view.ts';
import { positionOf } from '../../../features/play/positions.ts';
import { looks } from '../../boards/registry.ts';
import { backButton } from '../../ui/back-button.ts';
import { icon } from '../../ui/icon.ts';
import '../../ui/menu-button.ts';
import { exportActions } from '../../transfer/exporting.ts';
import { copyActions, copyGame } from '../../sharing/sharing.ts';
import { goTo, type Route } from '../../shell/route.ts';
import { say, t } from '../../ui/words.ts';
import { savedMark, treeActions } from '../../studies/actions.ts';
import { playOn } from '../../studies/play-on.ts';
import { namesOf } from '../../studies/seats.ts';
import { bringForward, latestStudy, newStudy, studyOfEntered } from '../../studies/studies.ts';
import { StudyScreen } from '../../studies/study-screen.ts';
import type { Study } from '../../studies/study.ts';
import { captionOf, resultInWords } from '../../studies/words.ts';
import { AnalysisRun } from './analysis-run.ts';
import { askForNewBoard, freshGame } from './new-board.ts';
import './value-list.ts';

const studyOf = (game: SharedGame, seats?: Pair<SeatView>): Study =>
  newStudy({ ...annotatedGameOf(game), ...(seats && playersAt(seats)) }, { seats });

/** A board on which both sides' moves can be tried, with the engine's value of each. */
@customElement('parlour-analysis')
export class AnalysisScreen extends StudyScreen {
  @property({ attribute: false }) route!: Extract<Route, { screen: 'analysis' }>;
  @state() private study!: Study;
  @state() private isEditing = false;
  readonly #run = new AnalysisRun(this);
  /** The position that the engine was last set to. */
  #analysed = '';

  override connectedCallback(): void {
    super.connectedCallback();
    const { study, game, seats } = this.route;
    this.#open(study ?? (game ? studyOf(game, seats) : (latestStudy() ?? studyOf(unwrap(freshGame(GAME_IDS[0]))))));
  }

  protected get shownStudy(): Study | null {
    return this.isEditing ? null : this.study;
  }

  protected onChange({ upToHere }: Study): void {
    const key = JSON.stringify(upToHere);
    if (key === this.#analysed) return;
    this.#analysed = key;
    if (this.#position.state.turn === null) this.#run.clear();
    else void this.#run.start(upToHere);
  }

  get #position(): Position {
    return positionOf(this.study.game, this.study.played, this.study.ply);
  }

  override render(): TemplateResult {
    const { study, refusal } = this;
    const { game, annotated } = study;
    const position = this.#position;
    const { editor } = looks[annotated.gameId];
    if (this.isEditing && editor) {
      const onDone = (choices: Choices | null): void => void this.#finishEditing(choices);
      return editor({ setup: annotated.setup, state: position.state, onDone });
    }
    const values = this.#run.analysis?.values ?? [];
    const board = this.renderBoard(study, {
      position,
      suggestion: values.at(0)?.move,
      outcomes: Object.fromEntries(values.map((value) => [value.move, provenOutcome(value)])),
      annotations: Object.fromEntries(
        values.map((value) => [value.move, say(game.notation.summarise(value, position.state))]),
      ),
    });
    const told = captionOf(study, namesOf(this.seatsOf(study)), t('analysis-invitation'));
    const name = game.notation.nameOf(annotated.setup);
    const [first, second] = position.state.scores;
    return html`
      <parlour-board-layout>
        ${board}
        <p slot="caption" role="status" class=${refusal ? 'error' : 'muted'}>${say(refusal ?? told)}</p>
        <header>
          ${backButton(t('back'), this.route.back ?? { screen: 'games' })}
          <div>
            <h1 tabindex="-1">${t('analysis-heading')}</h1>
            <p class="muted small wrapped">
              ${game.keepsScore ? t('analysis-game-with-scores', { game: name, first, second }) : say(name)}
            </p>
          </div>
          ${savedMark(study)}
        </header>
        ${this.#values(position)} ${this.renderMoves(study)} ${this.#actions(position)}
      </parlour-board-layout>
    `;
  }

  #values({ state: shown }: Position): TemplateResult {
    const { turn, winner } = shown;
    const names = namesOf(this.seatsOf(this.study));
    const { analysis, depth, isThinking, refusal } = this.#run;
    const values = {
      gameId: this.study.annotated.gameId,
      state: shown,
      heading:
        turn === null
          ? resultInWords({ how: 'played-out', winner: winner ?? 'draw' }, names)
          : t('analysis-to-move', { name: names[turn] }),
      analysis,
      depth,
      isThinking,
      refusal,
      onMove: (move: string) => this.act((study) => study.play(move)),
      stop: () => this.#run.stop(),
      start: () => void this.#run.start(this.study.upToHere),
    };
    return html`<parlour-value-list .values=${values}></parlour-value-list>`;
  }

  #actions({ state: { turn } }: Position): TemplateResult {
    const { study } = this;
    const { gameId } = study.annotated;
    const { back } = this.route;
    const more = [
      ...treeActions(study, this.act),
      {
        label: t('study-play-on'),
        picture: Play,
        run: () => turn !== null && playOn({ game: study.upToHere, turn, sides: this.seatsOf(study) }),
        isDisabled: turn === null,
      },
      {
        label: t('review-start'),
        picture: ChartSpline,
        run: () =>
          goTo({ screen: 'review', study, startsAtOnce: true, back: back?.screen === 'review' ? back.back : back }),
        isDisabled: study.lineToReview.length === 0,
      },
      ...copyActions(gameId, (withMoves) => copyGame(study.upToHere, withMoves)),
      ...exportActions(study.annotated, study.path, study.line),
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
    const game = await askForNewBoard(this.study.annotated.gameId);
    if (game) this.#open(studyOf(game));
  }

  #edit(): void {
    this.#run.clear();
    this.#analysed = '';
    this.isEditing = true;
  }

  async #finishEditing(choices: Choices | null): Promise<void> {
    const entered = choices && annotatedGameOf(unwrap(freshGame(this.study.annotated.gameId, choices)));
    this.#open(entered ? await studyOfEntered(entered) : this.study);
    this.isEditing = false;
    void this.updateComplete.then(() => this.find('h1')?.focus());
  }

  #open(study: Study): void {
    this.study = bringForward(study);
    this.refusal = null;
    this.onChange(study);
  }
}
