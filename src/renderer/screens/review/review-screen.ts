import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { judgedIn } from '../../../core/coach/review.ts';
import { turningPoint } from '../../../core/coach/summary.ts';
import { isFault } from '../../../core/coach/verdict.ts';
import { positionOf } from '../../../shared/positions.ts';
import { backButton } from '../../components/back-button.ts';
import '../../components/board-layout.ts';
import { drawBoard } from '../../components/draw-board.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { loadError } from '../../components/load-error.ts';
import { roundOf } from '../../components/move-list.ts';
import { takeOverCommands } from '../../flows/screen-commands.ts';
import { copyGame } from '../../flows/sharing.ts';
import { onPlainKey } from '../../keys.ts';
import { notify } from '../../state/notices.ts';
import { goTo, type Route } from '../../state/route.ts';
import { say, t } from '../../words.ts';
import { namesOf } from '../study/seats.ts';
import { stepForKey } from '../study/stepper.ts';
import { studyStyles } from '../study/styles.ts';
import { narration } from '../study/words.ts';
import { subjectActions } from './actions.ts';
import './chances-graph.ts';
import { ReviewRun } from './review-run.ts';
import { loadSubject, outcomeInWords, type Subject } from './subject.ts';
import './summary-card.ts';
import { verdictBadge } from './verdict-badge.ts';
import { betterLine } from './verdict-card.ts';

/** Steps through one game, and shows its review. */
@customElement('parlour-review')
export class ReviewScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    studyStyles,
    css`
      [slot='caption'] p {
        display: grid;
        place-content: center;
        min-height: 2.75rem;
      }
    `,
  ];

  @property({ attribute: false }) route!: Extract<Route, { screen: 'review' }>;
  @state() private subject: Subject | null = null;
  /** How many moves have been played. The last of them is the one being judged. */
  @state() private ply = 0;
  @state() private wantsBetter = false;
  readonly #run = new ReviewRun(this);

  constructor() {
    super();
    this.whileConnected(() => onPlainKey(({ key }) => this.#onKey(key)));
    this.whileConnected(() =>
      takeOverCommands({ copyGame: () => this.subject && copyGame(this.subject.shared, true) }),
    );
  }

  override firstUpdated(): void {
    this.#load().catch((error: unknown) => {
      notify(loadError(error));
      goTo({ screen: 'games' });
    });
  }

  async #load(): Promise<void> {
    const { game, ply, startsAtOnce } = this.route;
    const subject = (this.subject = await loadSubject(game, this.route.annotated));
    this.ply = ply ?? subject.moves.length;
    const { storedReview } = subject;
    if (storedReview && storedReview !== 'outdated') this.#run.finish(storedReview);
    else if ((startsAtOnce || storedReview) && this.isConnected && subject.moves.length > 0) void this.#run.start(game);
  }

  /** The line to show in place of the move that was played, if the player asked for it. */
  get #better(): readonly string[] {
    const judged = this.#run.moves[this.ply - 1];
    return this.wantsBetter && judged ? betterLine(judged) : [];
  }

  get #turningPoint(): number | null {
    return this.#run.status.kind === 'done'
      ? turningPoint(this.#run.moves, this.subject?.ending?.winner ?? null)
      : null;
  }

  override render(): TemplateResult | typeof nothing {
    const { subject, ply } = this;
    if (!subject) return nothing;
    const { shared, game, played, seats, moves } = subject;
    const [suggestion, ...continuation] = this.#better;
    const position = positionOf(game, played, suggestion === undefined ? ply : ply - 1);
    const annotations = suggestion === undefined ? undefined : { [moves[ply - 1].move]: t('review-played') };
    const badges = this.#run.moves.map((judged) =>
      judged && isFault(judged.verdict) ? verdictBadge(judged.verdict) : null,
    );
    const outcome = outcomeInWords(subject);
    const here = { ...this.route, ply, startsAtOnce: false };
    return html`
      <parlour-board-layout>
        <div slot="board">${drawBoard(shared.gameId, { position, seats, suggestion, continuation, annotations })}</div>
        <div slot="caption">${this.#caption(subject)} ${this.#graph(subject)}</div>
        <header>
          ${backButton(t('review-all-games'), this.route.back ?? { screen: 'games' })}
          <div>
            <h1 class="clipped">${say(subject.name)}</h1>
            <p class="muted small clipped" title=${outcome}>${outcome}</p>
          </div>
        </header>
        ${moves.length > 0 ? this.#reviewCards(subject) : nothing}
        <parlour-move-list
          .gameId=${shared.gameId}
          .names=${namesOf(seats)}
          .moves=${moves}
          .picking=${{ ply, badges, onPick: (picked: number) => this.#show(picked) }}
        ></parlour-move-list>
        <parlour-stepper
          .ply=${ply}
          .last=${moves.length}
          .onStep=${(by: number) => this.#show(ply + by)}
        ></parlour-stepper>
        ${subjectActions(subject, position.ply, here)}
      </parlour-board-layout>
    `;
  }

  #caption({ game, played, seats }: Subject): TemplateResult {
    const names = namesOf(seats);
    const step = played.steps[this.ply - 1];
    let told = step ? narration(game, step, names) : t('review-starting-position');
    if (this.#better.length > 0) told = t('review-alternative', { name: names[step.seat] });
    return html`<p class="muted" role="status">${told}</p>`;
  }

  #graph({ game, played, seats, ownSeat }: Subject): TemplateResult | typeof nothing {
    if (!this.#hasReview) return nothing;
    const graph = {
      review: this.#run.moves,
      moveCount: played.steps.length,
      showsMargin: game.keepsScore,
      seat: ownSeat ?? 0,
      names: namesOf(seats),
      ply: this.ply,
      onPick: (ply: number) => this.#show(ply),
    };
    return html`<parlour-chances-graph .graph=${graph}></parlour-chances-graph>`;
  }

  get #hasReview(): boolean {
    return ['running', 'done'].includes(this.#run.status.kind);
  }

  #reviewCards({ game, played, seats, moves }: Subject): TemplateResult {
    const { moves: review, status } = this.#run;
    const turn = this.#turningPoint;
    const summary = {
      review,
      status,
      names: namesOf(seats),
      turningPoint: turn === null ? null : { round: roundOf(moves, turn), show: () => this.#show(turn + 1, true) },
      start: (unranks: boolean) => void this.#run.start(this.route.game, unranks),
      cancel: () => this.#run.cancel(),
    };
    const judged = review[this.ply - 1];
    const judgement = judged && {
      game,
      judged,
      before: positionOf(game, played, this.ply - 1).state,
      showsBetter: this.wantsBetter,
      toggleBetter: () => (this.wantsBetter = !this.wantsBetter),
    };
    return html`
      <parlour-summary-card .summary=${summary}></parlour-summary-card>
      ${this.#hasReview ? html`<parlour-verdict-card .judgement=${judgement ?? null} .isGiven=${status.kind === 'done' && this.ply > 0}></parlour-verdict-card>` : nothing}
    `;
  }

  #show(ply: number, wantsBetter = false): void {
    this.ply = Math.max(0, Math.min(ply, this.subject?.moves.length ?? 0));
    this.wantsBetter = wantsBetter;
  }

  #onKey(key: string): boolean {
    const by = stepForKey(key);
    const faults = judgedIn(this.#run.moves).flatMap(({ verdict, ply }) => (isFault(verdict) ? [ply] : []));
    const jumps: Record<string, number | null | undefined> = {
      t: this.#turningPoint,
      m: faults.find((index) => index >= this.ply) ?? faults.at(0),
    };
    const target = jumps[key.toLowerCase()];
    if (by !== null) this.#show(this.ply + by);
    else if (typeof target === 'number') this.#show(target + 1, true);
    else if (key.toLowerCase() === 'b') this.wantsBetter = !this.wantsBetter;
    else return false;
    return true;
  }
}
