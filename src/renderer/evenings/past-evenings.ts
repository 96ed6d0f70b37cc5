import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { PastEvening } from '../../features/evenings/calls.ts';
import { ask } from '../bridge.ts';
import { faceOf } from '../ui/avatar.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { dateOf } from '../ui/format.ts';
import { goTo } from '../shell/route.ts';
import { t } from '../ui/words.ts';
import { tileStyles } from './game-list.ts';

const eveningButton = ({ id, champion, startedAt, playerCount }: PastEvening): TemplateResult => html`
  <button class="card" @click=${() => goTo({ screen: 'evening', id })}>
    <parlour-avatar .face=${faceOf(champion)}></parlour-avatar>
    <span>
      <strong class="clipped">${t('evening-won-by', { name: champion.name })}</strong>
      <span class="muted small">${t('evening-champion-of', { date: dateOf(startedAt), count: playerCount })}</span>
    </span>
  </button>
`;

@customElement('parlour-past-evenings')
export class PastEvenings extends ParlourElement {
  static override styles = [commonStyles, tileStyles];

  @state() private page = 0;

  readonly #listed = new Task(this, { task: ([page]) => ask('listEvenings', { page }), args: () => [this.page] });

  override render(): TemplateResult | typeof nothing {
    const { evenings = [], hasOlder = false } = this.#listed.value ?? {};
    if (evenings.length === 0) return nothing;
    return html`
      <section class="stack" aria-labelledby="heading">
        <h2 id="heading">${t('evening-past')}</h2>
        <div class="tiles">${evenings.map(eveningButton)}</div>
        <div class="row end" ?hidden=${this.page === 0 && !hasOlder}>
          <button ?disabled=${this.page === 0} @click=${() => this.page--}>${t('games-newer')}</button>
          <button ?disabled=${!hasOlder} @click=${() => this.page++}>${t('games-older')}</button>
        </div>
      </section>
    `;
  }
}
