import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Trophy } from 'lucide-static';
import { ask } from '../bridge.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { dateOf } from '../ui/format.ts';
import { goTo } from '../shell/route.ts';
import { t } from '../ui/words.ts';

/** The evenings that a user has won, each of which opens. Nothing, if there are none. */
@customElement('parlour-trophies')
export class Trophies extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: contents;
      }
      button {
        padding-inline: var(--space-1) var(--space-3);
        border-radius: 2rem;
      }
      .icon {
        padding: 0.45rem;
        border-radius: 50%;
        background: var(--gold);
        color: var(--ink-dark);
      }
    `,
  ];

  @property({ attribute: false }) userId!: number;

  readonly #won = new Task(this, { task: ([userId]) => ask('listTrophies', { userId }), args: () => [this.userId] });

  override render(): TemplateResult | typeof nothing {
    const trophies = this.#won.value ?? [];
    if (trophies.length === 0) return nothing;
    return html`
      <section class="card row" aria-labelledby="heading">
        <h2 id="heading">${t('evening-trophies', { count: trophies.length })}</h2>
        ${trophies.map(
          ({ eveningId: id, wonAt }) =>
            html`<button @click=${() => goTo({ screen: 'evening', id })}>${icon(Trophy)} ${dateOf(wonAt)}</button>`,
        )}
      </section>
    `;
  }
}
