import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChevronRight } from 'lucide-static';
import { opponentOf, type Seat } from '../../games/seats.ts';
import type { ListedGame } from '../../features/history/calls.ts';
import { faceOf } from '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { dateOf } from '../ui/format.ts';
import { goTo } from '../shell/route.ts';
import { say, t, tHtml } from '../ui/words.ts';
import { namesOf, ownSeat } from '../studies/seats.ts';
import { percent, resultInWords } from '../studies/words.ts';

function outcomeFor({ ending: { winner } }: ListedGame, seat: Seat | null): 'won' | 'lost' | 'drawn' | 'watched' {
  if (seat === null) return 'watched';
  if (winner === 'draw') return 'drawn';
  return winner === seat ? 'won' : 'lost';
}

/** One finished game in the list, as a button that opens it. */
@customElement('parlour-game-row')
export class GameRow extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      button {
        --size: 2.25rem;
        display: flex;
        gap: var(--space-3);
        width: 100%;
        padding: var(--space-2) var(--space-3);
        outline-offset: -2px;
        font-weight: inherit;
        line-height: 1.3;
        text-align: start;
      }
      .words {
        display: grid;
        flex: 1;
      }
      .outcome {
        flex: none;
        width: 4.5rem;
        padding-block: 0.2rem;
        border-radius: 1rem;
        background: color-mix(in srgb, currentColor 9%, var(--surface));
        color: var(--muted);
        font-weight: 650;
        text-align: center;
      }
      .won {
        color: var(--good);
      }
      .lost {
        color: var(--danger);
      }
      .accuracy {
        display: grid;
        text-align: end;
      }
      time {
        min-width: 6rem;
        text-align: end;
      }
      @media (width < 640px) {
        time,
        parlour-avatar {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) game!: ListedGame;

  override render(): TemplateResult {
    const { savedId, name, seats, ending, moveCount, isRanked, accuracies, finishedAt } = this.game;
    const seat = ownSeat(seats);
    const outcome = outcomeFor(this.game, seat);
    const other = seats[opponentOf(seat ?? 0)];
    const accuracy = seat === null ? null : (accuracies?.[seat] ?? null);
    const details = [
      ...(seat === null || ending.how !== 'played-out' ? [resultInWords(ending, namesOf(seats))] : []),
      t('move-count', { count: moveCount }),
      t(isRanked ? 'games-row-ranked' : 'games-row-unranked'),
    ];
    const game = html`<strong>${say(name)}</strong>`;
    const title =
      seat === null
        ? tHtml('games-row-between', { game, first: seats[0].name, second: other.name })
        : tHtml('games-row-against', { game, opponent: other.name });
    return html`
      <button class="quiet" @click=${() => goTo({ screen: 'review', game: savedId })}>
        <span class="outcome small ${outcome}">${t(`games-outcome-${outcome}`)}</span>
        <parlour-avatar .face=${faceOf(other)}></parlour-avatar>
        <span class="words">
          <span class="wrapped">${title}</span>
          <span class="muted small wrapped">${details.join(' · ')}</span>
        </span>
        ${
          accuracy === null
            ? nothing
            : html`<span class="accuracy">
                <strong class="figures">${percent(accuracy)}</strong>
                <span class="muted small">${t('games-row-accuracy')}</span>
              </span>`
        }
        <time class="muted small figures">${dateOf(finishedAt)}</time>
        <span class="muted icon">${icon(ChevronRight)}</span>
      </button>
    `;
  }
}
