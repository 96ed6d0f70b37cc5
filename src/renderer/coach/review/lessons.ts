import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ChartSpline } from 'lucide-static';
import type { Exercise } from '../../../features/coach/lesson.ts';
import type { Review } from '../../../features/coach/review.ts';
import { lessonsIn } from '../../../features/coach/summary.ts';
import { mainGameOf } from '../../../features/studies/annotated-game.ts';
import { opponentOf, type Seat, SEATS } from '../../../games/seats.ts';
import type { BoardView } from '../../boards/look.ts';
import { ownSeat } from '../../studies/seats.ts';
import type { Study } from '../../studies/study.ts';
import { studyStyles } from '../../studies/styles.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { dropdown } from '../../ui/fields.ts';
import { t } from '../../ui/words.ts';
import '../lessons/exercise.ts';
import { choice } from '../lessons/speech.ts';

export const seatsWithLessons = (review: Review): Seat[] => SEATS.filter((seat) => lessonsIn(review, seat).length > 0);

/** Whose lessons come first: the user's, or else the loser's. */
export function learnerIn({ origin, annotated }: Study): Seat {
  const loser = typeof annotated.winner === 'number' ? opponentOf(annotated.winner) : 0;
  return (origin.seats && ownSeat(origin.seats)) ?? annotated.ownSeat ?? loser;
}

/** What each player of a reviewed game can learn from it, a lesson at a time. */
@customElement('parlour-lessons')
export class Lessons extends ParlourElement {
  static override styles = [
    commonStyles,
    studyStyles,
    css`
      parlour-exercise {
        height: 100%;
      }
      nav {
        display: flex;
        gap: var(--space-1);
      }
      nav .field {
        flex: 1;
      }
      [aria-current='step'] {
        border-color: var(--accent);
        background: var(--accent-wash);
      }
      [slot='foot'] {
        display: grid;
      }
    `,
  ];

  @property({ attribute: false }) study!: Study;
  @property({ attribute: false }) review!: Review;
  @property({ attribute: false }) seats!: BoardView['seats'];
  /** Hears where the lesson that showed was, as the number of moves up to and with its fault. */
  @property({ attribute: false }) onLeave!: (ply: number) => void;
  @state() private seat!: Seat;
  @state() private index = 0;
  #exercises: Exercise[] = [];

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has('review') && !changed.has('seat')) return;
    const { study, review } = this;
    const taught = seatsWithLessons(review);
    this.seat = taught.find((seat) => seat === (this.seat ?? learnerIn(study))) ?? taught[0];
    this.index = 0;
    this.#exercises = lessonsIn(review, this.seat).flatMap((ply) => {
      const lesson = review[ply]?.lesson;
      return lesson
        ? { game: { ...mainGameOf(study.annotated), moves: study.lineToReview.slice(0, ply) }, lesson }
        : [];
    });
  }

  override render(): unknown {
    const { index, seats } = this;
    const exercise = this.#exercises[index];
    const leave = (): void => this.onLeave(exercise.game.moves.length + 1);
    const next =
      index + 1 < this.#exercises.length
        ? { label: t('review-next-lesson'), run: () => this.index++ }
        : { label: t('review-whole-game'), run: leave };
    return html`
      <parlour-exercise .exercise=${exercise} .showsFault=${true} .seats=${seats} .next=${next}>
        <slot></slot>
        <nav aria-label=${t('review-lessons')}>
          ${dropdown({
            label: t('review-column-player'),
            hidesLabel: true,
            options: seatsWithLessons(this.review).map((seat) => ({ value: seat, label: seats[seat].name })),
            value: this.seat,
            onChange: (seat) => (this.seat = seat),
          })}
          ${this.#exercises.length > 1 ? this.#exercises.map((_, each) => this.#tab(each)) : nothing}
        </nav>
        <div slot="foot">${choice(ChartSpline, t('review-moves-and-graph'), leave)}</div>
      </parlour-exercise>
    `;
  }

  #tab(index: number): TemplateResult {
    return html`
      <button
        class="square"
        aria-label=${t('review-lesson', { number: index + 1 })}
        aria-current=${index === this.index ? 'step' : nothing}
        @click=${() => (this.index = index)}
      >
        ${index + 1}
      </button>
    `;
  }
}
