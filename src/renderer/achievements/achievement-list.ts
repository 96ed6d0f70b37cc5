import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ACHIEVEMENTS } from '../../features/achievements/achievements.ts';
import type { AchievementTitle } from '../../games/game.ts';
import { achievementSearch } from './achievement-search.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import './badge.ts';
import { loadAlert } from '../ui/load-error.ts';
import { dateOf } from '../ui/format.ts';
import { say, t } from '../ui/words.ts';

const item = ({ id, name, how }: AchievementTitle, earnedAt: number | undefined): TemplateResult => html`
  <li class=${earnedAt === undefined ? 'muted' : 'earned'}>
    <parlour-badge .achievementId=${id}></parlour-badge>
    <div>
      <h3>${say(name)}</h3>
      <p class="small">${say(how)}</p>
      ${earnedAt === undefined ? html`<p class="for-readers">${t('achievement-not-earned')}</p>` : html`<p class="muted small">${t('achievement-earned-on', { date: dateOf(earnedAt) })}</p>`}
    </div>
  </li>
`;

/** Every achievement, those that a user has earned first. It loads by itself, so the rest of the profile never waits. */
@customElement('parlour-achievement-list')
export class AchievementList extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
        gap: var(--space-4);
        padding: 0;
      }
      li {
        position: relative;
        display: flex;
        align-items: start;
        gap: var(--space-3);
      }
      parlour-badge {
        --size: 3.5rem;
      }
      .muted > parlour-badge {
        filter: grayscale(1);
        opacity: 0.4;
      }
    `,
  ];

  @property({ attribute: false }) userId!: number;

  readonly #search = achievementSearch(this, () => this.userId);

  override render(): TemplateResult | typeof nothing {
    const { value, error } = this.#search;
    if (error) return loadAlert(error);
    if (!value) return nothing;
    const dates = new Map(value.earned.map(({ id, earnedAt }) => [id, earnedAt]));
    const inOrder = ACHIEVEMENTS.toSorted((a, b) => Number(dates.has(b.id)) - Number(dates.has(a.id)));
    const count = t('achievements-count', { earned: dates.size, total: ACHIEVEMENTS.length });
    return html`
      <section class="card stack" aria-labelledby="heading">
        <div>
          <div class="row spread">
            <h2 id="heading">${t('achievements-heading')}</h2>
            <p class="muted figures">${value.isComplete ? count : t('achievements-counting')}</p>
          </div>
          <p class="muted small">${t('achievements-about')}</p>
        </div>
        <ul>
          ${inOrder.map((achievement) => item(achievement, dates.get(achievement.id)))}
        </ul>
      </section>
    `;
  }
}
