import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ACHIEVEMENTS } from '../../features/achievements/achievements.ts';
import type { Name } from '../../games/game.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { achievementSearch } from './achievement-search.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { peopleOf } from '../play/match-actions.ts';
import { say, t } from '../ui/words.ts';

/** A quiet line on the result card, if the game was the first to earn a user something. */
@customElement('parlour-new-achievements')
export class NewAchievements extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  @property({ attribute: false }) userId!: number;
  @property({ attribute: false }) savedId!: number | null;
  /** Set where two people played. */
  @property({ attribute: false }) name: Name | null = null;

  readonly #search = achievementSearch(this, () => this.userId);

  override render(): TemplateResult | typeof nothing {
    const ids = this.#search.value?.earned.filter(({ savedId }) => savedId === this.savedId).map(({ id }) => id);
    const earned = ACHIEVEMENTS.filter(({ id }) => ids?.includes(id));
    if (earned.length === 0) return nothing;
    const params = { count: earned.length, names: earned.map(({ name }) => name) };
    return html`
      <p class="muted small" title=${earned.map(({ how }) => say(how)).join('\n')}>
        ${this.name ? t('achievements-new-for', { ...params, name: this.name }) : t('achievements-new', params)}
      </p>
    `;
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
