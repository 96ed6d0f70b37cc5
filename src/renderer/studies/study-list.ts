import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Bookmark, FlaskConical, Trash2 } from 'lucide-static';
import { namesIn } from '../../features/studies/annotated-game.ts';
import type { ListedStudy } from '../../features/studies/calls.ts';
import { ask } from '../bridge.ts';
import { confirm } from '../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import '../ui/empty-state.ts';
import { icon } from '../ui/icon.ts';
import { loadAlert, loadError } from '../ui/load-error.ts';
import { dateOf, partialDate } from '../ui/format.ts';
import { showRefusal } from '../ui/notices.ts';
import { goTo } from '../shell/route.ts';
import { say, t, tHtml } from '../ui/words.ts';
import { deleteStudy, openStudy, unsaved } from './studies.ts';
import { pager, pagerStyles } from '../ui/pager.ts';

function describe(study: ListedStudy): TemplateResult {
  const { name, event, date, moveCount, updatedAt } = study;
  const [first, second] = namesIn(study);
  const game = html`<strong>${say(name)}</strong>`;
  const details = [event, date ? partialDate(date) : dateOf(updatedAt), t('move-count', { count: moveCount })];
  return html`
    <span class="wrapped">${first && second ? tHtml('games-row-between', { game, first, second }) : game}</span>
    <span class="muted small wrapped">${details.filter(Boolean).join(' · ')}</span>
  `;
}

function open({ studyId }: ListedStudy): Promise<void> {
  return openStudy(studyId).then(
    (study) => goTo({ screen: 'review', study }),
    (error: unknown) => showRefusal(loadError(error)),
  );
}

@customElement('parlour-study-list')
export class StudyList extends ParlourElement {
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

  readonly #studies = new Task(this, {
    task: ([page]) => ask('listStudies', { page }),
    // A save that goes through late belongs in the list too.
    args: () => [this.page, unsaved.value.size] as const,
  });

  constructor() {
    super();
    this.watch(unsaved);
  }

  override render(): TemplateResult | typeof nothing {
    const { value, error } = this.#studies;
    if (error) return loadAlert(error);
    if (!value) return nothing;
    if (value.total === 0) {
      return html`
        <parlour-empty-state
          class="card"
          .picture=${Bookmark}
          heading=${t('studies-none-heading')}
          text=${t('studies-none-text')}
        >
          <button class="primary" @click=${() => goTo({ screen: 'analysis' })}>
            ${icon(FlaskConical)} ${t('analysis-heading')}
          </button>
        </parlour-empty-state>
      `;
    }
    return html`
      <ol class="card" aria-label=${t('studies-heading')}>
        ${value.studies.map((study) => this.#row(study))}
      </ol>
      ${pager(this.page, value.total, (page) => (this.page = page))}
    `;
  }

  #row(study: ListedStudy): TemplateResult {
    return html`
      <li>
        <button class="quiet open" @click=${() => open(study)}>${describe(study)}</button>
        <button
          class="quiet square"
          title=${t('studies-delete')}
          aria-label=${t('studies-delete')}
          @click=${() => this.#delete(study)}
        >
          ${icon(Trash2)}
        </button>
      </li>
    `;
  }

  async #delete({ studyId }: ListedStudy): Promise<void> {
    const question = {
      heading: t('studies-delete-question'),
      text: t('studies-delete-cost'),
      action: t('study-delete-confirm'),
    };
    if (!(await confirm(question)) || !(await deleteStudy(studyId))) return;
    if (this.page > 0 && this.#studies.value?.studies.length === 1) this.page--;
    else await this.#studies.run();
  }
}
