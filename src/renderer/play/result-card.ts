import { copyLetterButton } from '../correspondence/buttons.ts';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChartSpline, RotateCcw, Trophy } from 'lucide-static';
import type { Ending } from '../../features/play/record.ts';
import { SEATS } from '../../games/seats.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { faceOf } from '../ui/avatar.ts';
import '../ui/celebration.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import '../ui/menu-button.ts';
import { peopleOf } from './match-actions.ts';
import { playAgain } from './start-game.ts';
import { exactTime } from '../ui/format.ts';
import { onPlainKey } from '../ui/keys.ts';
import { starStyles } from '../ui/stars.ts';
import { playSound } from '../ui/sounds.ts';
import { goTo } from '../shell/route.ts';
import { t } from '../ui/words.ts';
import '../evenings/onward.ts';
import { nextRungButton, rungStars } from '../ladder/onward.ts';
import { moreActions } from './more-actions.ts';
import { newAchievements } from '../achievements/new-achievements.ts';
import { progressNotes } from './progress-notes.ts';
import { moodOf, rankingNote, resultCause, resultHeading } from './result-words.ts';

const playAgainButton = (look: 'primary' | '' = 'primary'): TemplateResult => html`
  <button class=${look} aria-keyshortcuts="R" title=${t('result-play-again-tip', { key: 'R' })} @click=${playAgain}>
    ${icon(RotateCcw)} ${t('result-play-again')}
  </button>
`;

function reviewButton({ savedId, history }: MatchView): TemplateResult | typeof nothing {
  if (savedId === null || history.length === 0) return nothing;
  const review = (): void => goTo({ screen: 'review', game: savedId, startsAtOnce: true });
  return html`<button @click=${review}>${icon(ChartSpline)} ${t('result-review')}</button>`;
}

/** The end of a game, beside a board that stays in view. */
@customElement('parlour-result-card')
export class ResultCard extends ParlourElement {
  static override styles = [
    commonStyles,
    starStyles,
    css`
      section.card {
        position: relative;
        gap: var(--space-2);
        padding: var(--space-3);
        border-color: var(--accent);
        text-align: center;
      }
      parlour-celebration {
        --size: clamp(4rem, 36vh - 8.5rem, 10rem);
      }
      .winner {
        --size: clamp(3rem, 20vh - 4.5rem, 6rem);
        align-self: center;
      }
      h2 {
        font-size: 1.5rem;
        overflow-wrap: anywhere;
      }
      .note {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 0 var(--space-2);
        text-wrap: balance;
      }
      .note.figures {
        flex-wrap: wrap;
      }
      .rung-stars {
        flex-direction: column;
        gap: 0;
        padding: 0;
        font-weight: 400;
        line-height: 1.2;
      }
      .rung-stars .stars {
        font-size: 1.25rem;
      }
      .gain {
        color: var(--good);
      }
      .best {
        padding: var(--space-1) var(--space-2);
        border-radius: var(--radius);
        background: var(--gold);
        color: var(--ink-dark);
        font-weight: 650;
      }
      .row button {
        --size: 1.625rem;
        flex: 1;
        min-width: max-content;
        padding-inline: var(--space-2);
      }
      .row button.primary {
        min-width: 0;
        line-height: 1.15;
      }
    `,
  ];

  @property({ attribute: false }) view!: MatchView;
  @property({ attribute: false }) ending!: Ending;

  constructor() {
    super();
    this.whileConnected(() =>
      onPlainKey(({ key, repeat }) => {
        const isAsked = key.toLowerCase() === 'r' && !repeat && this.view.occasion !== 'evening';
        if (isAsked) void playAgain();
        return isAsked;
      }),
    );
  }

  override render(): TemplateResult {
    const { view, ending } = this;
    const people = peopleOf(view);
    const timed =
      people.length === 1 ? people : SEATS.filter((seat) => ending.winner === 'draw' || seat === ending.winner);
    const time = exactTime(timed.reduce<number>((total, seat) => total + view.clock.spentMs[seat], 0));
    const onward = nextRungButton(view) ?? copyLetterButton(view);
    const isNewBest = view.ownBest?.isNewBest;
    const board = view.ownBest?.board;
    const daily = view.daily ? { gameId: view.gameId, day: view.daily.day } : undefined;
    const showLeaders = (): void => goTo({ screen: 'leaders', gameId: view.gameId, board, daily });
    return html`
      <section class="card stack" aria-labelledby="heading">
        ${this.#celebration()}
        <div>
          <h2 id="heading" tabindex="-1">${resultHeading(view, ending)}</h2>
          <p>${resultCause(view, ending)}</p>
          <p class="muted small figures" ?hidden=${view.far !== null}>
            ${t('result-figures', { time, moves: view.history.length })}
          </p>
        </div>
        ${rungStars(view)} ${progressNotes(view)}
        <p
          class="note small ${isNewBest ? 'best' : 'muted'}"
          ?hidden=${view.unranked ? view.unranked === 'practice' || !rankingNote(view) : !view.ownBest}
        >
          ${isNewBest ? icon(Trophy) : nothing} ${rankingNote(view)}
        </p>
        <div class="row">
          ${view.occasion === 'evening' ? html`<parlour-evening-onward .savedId=${view.savedId}></parlour-evening-onward>` : (onward ?? playAgainButton())}
          <parlour-menu-button .actions=${moreActions(view)}></parlour-menu-button>
        </div>
        <div class="row">
          ${reviewButton(view)}
          ${onward && !board ? playAgainButton('') : html`<button ?hidden=${view.occasion === 'evening' || (view.unranked !== null && !daily)} @click=${showLeaders}>${t('result-leaderboard')}</button>`}
        </div>
        ${newAchievements(view)}
      </section>
    `;
  }

  #celebration(): TemplateResult | typeof nothing {
    const { view, ending } = this;
    const mood = moodOf(view, ending);
    if (ending.winner === 'draw') return nothing;
    const face = faceOf(view.seats[ending.winner], 'won');
    if (mood === 'draw' || mood === 'loss') return html`<parlour-avatar class="winner" .face=${face}></parlour-avatar>`;
    return html`<parlour-celebration .face=${face} .isGrand=${mood === 'best'}></parlour-celebration>`;
  }

  override firstUpdated(): void {
    const mood = moodOf(this.view, this.ending);
    if (mood === 'draw' || mood === 'loss') playSound(mood);
    // The heading and not a button, so that an Enter meant for the board starts nothing.
    this.find('h2')?.focus();
  }
}
