import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ACHIEVEMENTS } from '../../features/achievements/achievements.ts';
import type { Name } from '../../games/game.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { achievementSearch } from './achievement-search.ts';
import './badge.ts';
import { animate, celebrate, paced } from '../ui/motion.ts';
import { playTune } from '../ui/sounds.ts';
import { SPRING } from '../ui/timing.ts';
import { TUNES } from '../ui/tunes.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { peopleOf } from '../play/match-actions.ts';
import { say, t } from '../ui/words.ts';

const AFTER_FANFARE_MS = 900;

/** The badges that a game was the first to earn a user. They spring onto the result card. */
@customElement('parlour-new-achievements')
export class NewAchievements extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: contents;
      }
      .plate {
        --size: clamp(2.125rem, 15vh - 3.5rem, 4rem);
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 0 var(--space-2);
        padding: 2px var(--space-2);
        border-radius: var(--radius);
        background: color-mix(in srgb, var(--gold) 22%, var(--surface));
        line-height: 1.2;
      }
      strong {
        flex: 1 1 8rem;
        text-wrap: balance;
      }
      parlour-badge + parlour-badge {
        margin-inline-start: calc(-0.35 * var(--size));
      }
    `,
  ];

  @property({ attribute: false }) userId!: number;
  @property({ attribute: false }) savedId!: number | null;
  /** Set where two people played. */
  @property({ attribute: false }) name: Name | null = null;

  #isShown = false;

  readonly #search = achievementSearch(this, () => this.userId);

  override render(): TemplateResult | typeof nothing {
    const ids = this.#search.value?.earned.filter(({ savedId }) => savedId === this.savedId).map(({ id }) => id);
    const earned = ACHIEVEMENTS.filter(({ id }) => ids?.includes(id));
    if (earned.length === 0) return nothing;
    const params = { count: earned.length, names: earned.map(({ name }) => name) };
    return html`
      <div class="plate" role="status" title=${earned.map(({ how }) => say(how)).join('\n')}>
        ${earned.map(({ id }) => html`<parlour-badge .achievementId=${id}></parlour-badge>`)}
        <strong class="small">
          ${this.name ? t('achievements-new-for', { ...params, name: this.name }) : t('achievements-new', params)}
        </strong>
      </div>
    `;
  }

  override updated(): void {
    const badges = [...this.renderRoot.querySelectorAll('parlour-badge')];
    if (badges.length === 0 || this.#isShown) return;
    this.#isShown = true;
    const landing = [
      { scale: 4, rotate: '-40deg', opacity: 0 },
      { scale: 1, rotate: '0deg', opacity: 1 },
    ];
    for (const [index, badge] of badges.entries()) {
      const timing = { duration: 600, delay: AFTER_FANFARE_MS + 300 * index, easing: SPRING };
      animate(badge, landing, timing)?.addEventListener('finish', () => celebrate(badge));
    }
    playTune(TUNES.badge, paced(AFTER_FANFARE_MS));
  }
}

/** They come a moment late, so they belong under the card's buttons, which then stay where they are. */
export function newAchievements(view: MatchView): TemplateResult[] {
  const isShared = peopleOf(view).length > 1;
  return view.seats.flatMap(({ player, name }) =>
    player.kind === 'user'
      ? html`<parlour-new-achievements
          .userId=${player.userId}
          .savedId=${view.savedId}
          .name=${isShared ? name : null}
        ></parlour-new-achievements>`
      : [],
  );
}
