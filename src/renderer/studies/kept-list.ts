import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Bookmark, FlaskConical, Trash2 } from 'lucide-static';
import type { Message } from '../../base/message.ts';
import type { GameDetails } from '../../features/studies/annotated-game.ts';
import { mainLine } from '../../features/studies/game-tree.ts';
import type { ListedKeptGame } from '../../features/studies/calls.ts';
import { ask, attempt } from '../bridge.ts';
import { confirm } from '../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import '../ui/empty-state.ts';
import { icon } from '../ui/icon.ts';
import { loadError } from '../ui/load-error.ts';
import { dateOf, partialDate } from '../ui/format.ts';
import { login } from '../accounts/login.ts';
import { showRefusal } from '../ui/notices.ts';
import { goTo } from '../shell/route.ts';
import { say, t, tHtml } from '../ui/words.ts';
import { nameFromKept } from './stock-names.ts';
import { forget, keep, studyOfKept, unkeptStudies } from './studies.ts';
import type { Study } from './study.ts';
import { pager, pagerStyles } from '../ui/pager.ts';

function describe(
  name: Message,
  { names, event, date }: GameDetails,
  moveCount: number,
  note?: string,
): TemplateResult {
  const [first, second] = names.map((kept) => kept && nameFromKept(kept, login.value.users));
  const game = html`<strong>${say(name)}</strong>`;
  const details = [event, date ? partialDate(date) : note, t('move-count', { count: moveCount })].filter(Boolean);
  return html`
    <span class="wrapped">${first && second ? tHtml('games-row-between', { game, first, second }) : game}</span>
    <span class="muted small wrapped">${details.join(' · ')}</span>
  `;
}

function openKept({ keptId }: ListedKeptGame): Promise<void> {
  return studyOfKept(keptId).then(
    (study) => goTo({ screen: 'review', study }),
    (error: unknown) => showRefusal(loadError(error)),
  );
}

/** The games that the user has kept, under the studies that they have not kept yet. */
@customElement('parlour-kept-list')
export class KeptList extends ParlourElement {
  static override styles = [
    commonStyles,
    pagerStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-3);
      }
      ol.card {
        padding: var(--space-2);
        list-style: none;
      }
      li {
        display: flex;
        align-items: center;
        gap: var(--space-2);
      }
      .open {
        display: grid;
        flex: 1;
        grid-template-columns: minmax(0, 1fr);
        gap: 0;
        padding: var(--space-2) var(--space-3);
        font-weight: inherit;
        line-height: 1.3;
        text-align: start;
      }
    `,
  ];

  @state() private page = 0;

  readonly #kept = new Task(this, {
    task: ([page]) => ask('listKeptGames', { page }),
    args: () => [this.page] as const,
  });

  override render(): TemplateResult | typeof nothing {
    const { value, error } = this.#kept;
    if (error) return html`<p class="error" role="alert">${say(loadError(error))}</p>`;
    if (!value) return nothing;
    const unkept = unkeptStudies();
    if (value.total + unkept.length === 0) {
      return html`
        <parlour-empty-state
          class="card"
          .picture=${Bookmark}
          heading=${t('kept-none-heading')}
          text=${t('kept-none-text')}
        >
          <button class="primary" @click=${() => goTo({ screen: 'analysis' })}>
            ${icon(FlaskConical)} ${t('analysis-heading')}
          </button>
        </parlour-empty-state>
      `;
    }
    return html`
      <p class="muted small" ?hidden=${unkept.length === 0}>${t('kept-not-yet')}</p>
      <ol class="card" aria-label=${t('kept-list-not-yet')} ?hidden=${unkept.length === 0}>
        ${unkept.map((study) => this.#unkeptRow(study))}
      </ol>
      <h2 class="muted small" ?hidden=${unkept.length === 0 || value.total === 0}>${t('kept-list')}</h2>
      <ol class="card" aria-label=${t('kept-list')} ?hidden=${value.total === 0}>
        ${value.games.map((kept) => this.#keptRow(kept))}
      </ol>
      ${pager(this.page, value.total, (page) => (this.page = page))}
    `;
  }

  #unkeptRow(study: Study): TemplateResult {
    const { game, annotated } = study;
    const words = describe(game.notation.nameOf(annotated.setup), annotated, mainLine(annotated.tree).length);
    return html`
      <li>
        <button class="quiet open" @click=${() => goTo({ screen: 'review', study })}>${words}</button>
        <button @click=${() => keep(study).then(() => this.#kept.run())}>${icon(Bookmark)} ${t('study-keep')}</button>
      </li>
    `;
  }

  #keptRow(kept: ListedKeptGame): TemplateResult {
    return html`
      <li>
        <button class="quiet open" @click=${() => openKept(kept)}>
          ${describe(kept.name, kept, kept.moveCount, dateOf(kept.changedAt))}
        </button>
        <button
          class="quiet square"
          title=${t('kept-delete')}
          aria-label=${t('kept-delete')}
          @click=${() => this.#delete(kept)}
        >
          ${icon(Trash2)}
        </button>
      </li>
    `;
  }

  async #delete({ keptId }: ListedKeptGame): Promise<void> {
    const question = {
      heading: t('kept-delete-question'),
      text: t('kept-delete-cost'),
      action: t('study-delete-confirm'),
    };
    if (!(await confirm(question)) || !(await attempt('deleteKeptGame', { keptId }))) return;
    forget((study) => study.keptId === keptId);
    if (this.page > 0 && this.#kept.value?.games.length === 1) this.page--;
    else await this.#kept.run();
  }
}
