import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { judgedIn, type JudgedMove, type Review } from '../../../features/coach/review.ts';
import { turningPoint } from '../../../features/coach/summary.ts';
import { isFault } from '../../../features/coach/verdict.ts';
import { listMoves, positionOf } from '../../../features/play/positions.ts';
import type { SharedGame } from '../../../features/sharing/codes.ts';
import { annotatedGameOf } from '../../../features/studies/annotated-game.ts';
import { goTo, type Route } from '../../shell/route.ts';
import { savedMark } from '../../studies/actions.ts';
import { namesOf, ownSeat } from '../../studies/seats.ts';
import { bringForward, studyOf } from '../../studies/studies.ts';
import { StudyScreen } from '../../studies/study-screen.ts';
import type { Study } from '../../studies/study.ts';
import { captionOf, outcomeInWords } from '../../studies/words.ts';
import { backButton } from '../../ui/back-button.ts';
import type { KeyPress } from '../../ui/keys.ts';
import { loadError } from '../../ui/load-error.ts';
import { roundOf } from '../../ui/move-list.ts';
import { showRefusal } from '../../ui/notices.ts';
import { say, t } from '../../ui/words.ts';
import { speechStyles } from '../lessons/speech.ts';
import { reviewActions } from './actions.ts';
import { learnerIn, seatsWithLessons } from './lessons.ts';
import { lookingPanel, progressStyles } from './looking.ts';
import { ReviewRun, type ReviewStatus } from './review-run.ts';
import { verdictBadge } from './verdict-badge.ts';
import { betterLine } from './verdict-card.ts';
import './chances-graph.ts';
import './summary-card.ts';
import './time-graph.ts';

type ReviewRoute = Extract<Route, { screen: 'review' }>;

async function studyFor(route: ReviewRoute): Promise<Study> {
  if ('study' in route) return route.study;
  const { game, annotated, ply } = route;
  const study = await studyOf(typeof game === 'number' ? game : (annotated ?? annotatedGameOf(game)));
  if (ply !== undefined) study.stepTo(ply);
  return study;
}

const mayTeachLearner = (study: Study): boolean =>
  !study.review || seatsWithLessons(study.review).includes(learnerIn(study));

/** Steps through one game, and shows its review. */
@customElement('parlour-review')
export class ReviewScreen extends StudyScreen {
  static override styles = [
    ...StudyScreen.styles,
    speechStyles,
    progressStyles,
    css`
      [slot='caption'] p {
        display: grid;
        place-content: center;
        min-height: 2.75rem;
      }
    `,
  ];

  @property({ attribute: false }) route!: ReviewRoute;
  @state() private study: Study | null = null;
  @state() private wantsBetter = false;
  /** Until the player turns to the moves, a review shows its lessons as soon as it has any. */
  @state() private wantsLessons = true;
  readonly #run = new ReviewRun(this);

  override firstUpdated(): void {
    this.#load().catch((error: unknown) => {
      showRefusal(loadError(error));
      goTo({ screen: 'games' });
    });
  }

  async #load(): Promise<void> {
    const study = (this.study = bringForward(await studyFor(this.route)));
    const { startsAtOnce } = this.route;
    const isAboutMoves = 'study' in this.route ? !startsAtOnce : this.route.ply !== undefined;
    this.wantsLessons = !isAboutMoves && mayTeachLearner(study);
    if (startsAtOnce && !study.review && this.isConnected && study.lineToReview.length > 0) void this.#start(study);
  }

  async #start(study: Study): Promise<void> {
    this.wantsLessons = true;
    await this.#run.start(study);
    this.wantsLessons &&= mayTeachLearner(study);
  }

  protected get shownStudy(): Study | null {
    return this.#lessons ? null : this.study;
  }

  protected onChange(): void {
    this.wantsBetter = this.wantsLessons = false;
  }

  /** The review, while its lessons are what shows. */
  get #lessons(): Review | null {
    const review = this.wantsLessons ? this.study?.review : null;
    return review && seatsWithLessons(review).length > 0 ? review : null;
  }

  protected override gameToCopy({ upToHere, line }: Study): SharedGame {
    return { ...upToHere, moves: line };
  }

  get #review(): Review {
    return this.study?.review ?? this.#run.moves;
  }

  get #status(): ReviewStatus {
    return this.study?.review ? { kind: 'done' } : this.#run.status;
  }

  get #hasReview(): boolean {
    return ['running', 'done'].includes(this.#status.kind);
  }

  /** What the review says of the move that was just made, unless that is a side move. */
  #judged({ ply, reviewablePlies }: Study): JudgedMove | null {
    return (ply <= reviewablePlies && this.#review[ply - 1]) || null;
  }

  #turningPoint({ review, annotated, origin }: Study): number | null {
    return review && turningPoint(review, (origin.finished?.ending ?? annotated).winner);
  }

  override render(): TemplateResult | typeof nothing {
    const { study } = this;
    if (!study) return nothing;
    if (this.#lessons) return this.#renderLessons(study, this.#lessons);
    const { status } = this.#run;
    if (this.wantsLessons && status.kind === 'running') return this.#renderLooking(study, status.fraction);
    const { game, played, ply, line } = study;
    const judged = this.#judged(study);
    const [suggestion, ...continuation] = this.wantsBetter && judged ? betterLine(judged) : [];
    const position = positionOf(game, played, suggestion === undefined ? ply : ply - 1);
    const annotations = suggestion === undefined ? undefined : { [line[ply - 1]]: t('review-played') };
    const badges = this.#review
      .slice(0, study.reviewablePlies)
      .map((each) => (each && isFault(each.verdict) ? verdictBadge(each.verdict) : null));
    const seats = this.seatsOf(study);
    const names = namesOf(seats);
    const told =
      judged && suggestion !== undefined
        ? t('review-alternative', { name: names[judged.seat] })
        : captionOf(study, names, t('review-starting-position'));
    return html`
      <parlour-board-layout>
        ${this.renderBoard(study, { position, suggestion, continuation, annotations })}
        <div slot="caption">
          <p class=${this.refusal ? 'error' : 'muted'} role="status">${say(this.refusal ?? told)}</p>
          ${this.#hasReview ? this.#graph(study) : nothing} ${this.#timeGraph(study)}
        </div>
        ${this.#header(study)} ${study.lineToReview.length > 0 ? this.#reviewCards(study) : nothing}
        ${this.renderMoves(study, badges)} ${reviewActions(study, seats, position.ply, this.act, this.route.back)}
      </parlour-board-layout>
    `;
  }

  #header(study: Study): TemplateResult {
    const { game, origin, annotated } = study;
    const outcome = outcomeInWords(study, namesOf(this.seatsOf(study)));
    return html`
      <header>
        ${backButton(t('review-all-games'), this.route.back ?? { screen: 'games' })}
        <div>
          <h1 class="wrapped">${say(origin.name ?? game.notation.nameOf(annotated.setup))}</h1>
          <p class="muted small wrapped">${outcome}</p>
        </div>
        ${savedMark(study)}
      </header>
    `;
  }

  #renderLooking(study: Study, fraction: number): TemplateResult {
    const position = positionOf(study.game, study.played, study.ply);
    const showMoves = (): void => void (this.wantsLessons = false);
    return html`
      <parlour-board-layout>
        ${this.renderBoard(study, { position })} ${this.#header(study)}
        ${lookingPanel(fraction, showMoves, () => this.#run.cancel())}
      </parlour-board-layout>
    `;
  }

  #renderLessons(study: Study, review: Review): TemplateResult {
    const leave = (ply: number): void => {
      this.wantsLessons = false;
      this.#showReviewed(ply);
    };
    return html`
      <parlour-lessons .study=${study} .review=${review} .seats=${this.seatsOf(study)} .onLeave=${leave}>
        ${this.#header(study)}
      </parlour-lessons>
    `;
  }

  #graph(study: Study): TemplateResult {
    const graph = {
      review: this.#review,
      moveCount: study.lineToReview.length,
      showsMargin: study.game.keepsScore,
      seat: (study.origin.seats && ownSeat(study.origin.seats)) ?? study.annotated.ownSeat ?? 0,
      names: namesOf(this.seatsOf(study)),
      ply: Math.min(study.ply, study.reviewablePlies),
      onPick: (ply: number) => this.#showReviewed(ply),
    };
    return html`<parlour-chances-graph .graph=${graph}></parlour-chances-graph>`;
  }

  #timeGraph(study: Study): TemplateResult | typeof nothing {
    const moveMs = study.origin.finished?.timing?.moveMs;
    if (!moveMs?.length) return nothing;
    const times = {
      moves: study.replayToReview.steps.map(({ seat }, ply) => ({ seat, ms: moveMs[ply] })),
      names: namesOf(this.seatsOf(study)),
      ply: Math.min(study.ply, study.reviewablePlies),
    };
    return html`<parlour-time-graph .times=${times}></parlour-time-graph>`;
  }

  #reviewCards(study: Study): TemplateResult {
    const { game, played, ply } = study;
    const turn = this.#turningPoint(study);
    const summary = {
      review: this.#review,
      status: this.#status,
      names: namesOf(this.seatsOf(study)),
      turningPoint:
        turn === null
          ? null
          : {
              round: roundOf(listMoves(game, study.replayToReview), turn),
              show: () => this.#showReviewed(turn + 1, true),
            },
      showLessons: study.review && seatsWithLessons(study.review).length > 0 ? () => (this.wantsLessons = true) : null,
      start: () => void this.#start(study),
      cancel: () => this.#run.cancel(),
    };
    const judged = this.#judged(study);
    const judgement = judged && {
      game,
      judged,
      before: positionOf(game, played, ply - 1).state,
      showsBetter: this.wantsBetter,
      toggleBetter: () => (this.wantsBetter = !this.wantsBetter),
    };
    const whyNone = ply > study.reviewablePlies ? 'side' : ply > 0 && study.review ? 'given' : 'none';
    return html`
      <parlour-summary-card .summary=${summary}></parlour-summary-card>
      ${this.#hasReview ? html`<parlour-verdict-card .judgement=${judgement} .whyNone=${whyNone}></parlour-verdict-card>` : nothing}
    `;
  }

  /** Goes to a position of the line that the review is about, from whatever line shows. */
  #showReviewed(ply: number, wantsBetter = false): void {
    this.act((study) => {
      const visited = study.visit(study.lineToReview);
      study.stepTo(Math.min(ply, study.lineToReview.length));
      return visited;
    });
    this.wantsBetter = wantsBetter;
  }

  protected override onKey(study: Study, press: KeyPress): boolean {
    const letter = press.key.toLowerCase();
    const faults = judgedIn(this.#review).flatMap(({ verdict, ply }) => (isFault(verdict) ? [ply] : []));
    const jumps: Record<string, number | null | undefined> = {
      t: this.#turningPoint(study),
      m: faults.find((ply) => ply >= study.ply) ?? faults.at(0),
    };
    const target = jumps[letter];
    if (typeof target === 'number') this.#showReviewed(target + 1, true);
    else if (letter === 'b') this.wantsBetter = !this.wantsBetter;
    else return super.onKey(study, press);
    return true;
  }
}
