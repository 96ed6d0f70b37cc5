import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChevronRight, GraduationCap } from 'lucide-static';
import type { Focus } from '../../features/coach/focus.ts';
import type { GameId } from '../../games/registry.ts';
import { ask } from '../bridge.ts';
import { goTo } from '../shell/route.ts';
import { percent } from '../studies/words.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { t } from '../ui/words.ts';
import { reviewInBackground } from './background-reviews.ts';

function accuracyChart(accuracies: Focus['accuracies']): TemplateResult {
  const bar = (accuracy: number): TemplateResult =>
    html`<span class="bar" title=${percent(accuracy)} ${cssVariables({ '--share': accuracy })}></span>`;
  return html`
    <figure>
      <figcaption class="row spread small">
        <span class="muted">${t('work-on-accuracy')}</span>
        <strong>${t('work-on-latest', { accuracy: percent(accuracies[accuracies.length - 1]) })}</strong>
      </figcaption>
      <div class="bars" role="img" aria-label=${accuracies.map(percent).join(', ')}>${accuracies.map(bar)}</div>
    </figure>
  `;
}

/** The user's accuracy over their latest games, and the themes that cost them most. */
@customElement('parlour-focus-card')
export class FocusCard extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
        gap: var(--space-4) var(--space-6);
      }
      .themes,
      figure {
        display: flex;
        flex-direction: column;
        gap: var(--space-2);
      }
      button {
        padding-block: var(--space-1);
        text-align: start;
      }
      .name {
        display: grid;
        flex: 1;
      }
      .name .small {
        font-weight: 400;
      }
      .bars {
        display: flex;
        flex: 1;
        gap: var(--space-1);
        min-height: 6rem;
        border-block: 1px solid var(--line);
      }
      .bar {
        flex: 0 1 1.5rem;
        background: linear-gradient(to top, var(--accent) calc(100% * var(--share)), transparent 0);
      }
    `,
  ];

  @property() gameId!: GameId;

  readonly #focus = new Task(this, {
    task: ([gameId]) => ask('getFocus', { gameId }),
    args: () => [this.gameId] as const,
  });

  constructor() {
    super();
    this.whileConnected(() => reviewInBackground(() => void this.#focus.run()));
  }

  override render(): TemplateResult {
    const { value } = this.#focus;
    return html`
      <section class="card stack" aria-labelledby="heading">
        <h2 id="heading">${t('work-on-heading')}</h2>
        ${value ? this.#content(value) : nothing}
      </section>
    `;
  }

  #content({ accuracies, themes }: Focus): TemplateResult {
    if (accuracies.length === 0) return html`<p class="muted">${t('work-on-empty')}</p>`;
    const buttons = themes.map(
      ({ theme, games }) => html`
        <button @click=${() => goTo({ screen: 'learn', gameId: this.gameId, chapter: theme })}>
          ${icon(GraduationCap)}
          <span class="name">
            ${t(`theme-${theme}`)}
            <span class="small">${t('work-on-count', { count: games, games: accuracies.length })}</span>
          </span>
          ${icon(ChevronRight)}
        </button>
      `,
    );
    return html`
      <div class="columns">
        <div class="themes">${themes.length > 0 ? buttons : html`<p class="muted">${t('work-on-nothing')}</p>`}</div>
        ${accuracyChart(accuracies)}
      </div>
    `;
  }
}
