import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Flag, Plus, UserPlus } from 'lucide-static';
import { MOST_ENTRANTS } from '../../features/evenings/evening.ts';
import { lengthInWords } from '../../features/evenings/length.ts';
import type { EveningView } from '../../features/evenings/calls.ts';
import { ask, bridge } from '../bridge.ts';
import { backButton } from '../ui/back-button.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { loadAlert } from '../ui/load-error.ts';
import { goTo, type Route } from '../shell/route.ts';
import { t } from '../ui/words.ts';
import { addLatecomer, endEarly } from './actions.ts';
import './champion.ts';
import { gameList, tileStyles } from './game-list.ts';
import './next-up.ts';
import './past-evenings.ts';
import './planner.ts';
import { ROWS_IN_A_COLUMN } from './table.ts';

function stage(evening: EveningView): TemplateResult {
  if (evening.champion !== null) return html`<parlour-champion .evening=${evening}></parlour-champion>`;
  if (evening.next) return html`<parlour-next-up .evening=${evening} .next=${evening.next}></parlour-next-up>`;
  return html`<p class="card waiting" role="status">${t('evening-computers-playing')}</p>`;
}

function buttons(evening: EveningView): TemplateResult {
  if (evening.champion !== null) {
    return html`<button @click=${() => goTo({ screen: 'evening' })}>${icon(Plus)} ${t('evening-another')}</button>`;
  }
  const hasRoom = evening.isOpenToJoin && evening.entrants.length < MOST_ENTRANTS;
  return html`
    <button ?hidden=${!hasRoom} @click=${() => addLatecomer(evening)}>${icon(UserPlus)} ${t('evening-join')}</button>
    <button class="quiet" ?hidden=${evening.next?.isUnderWay} @click=${() => endEarly(evening)}>
      ${icon(Flag)} ${t('evening-end')}
    </button>
  `;
}

const room = (evening: EveningView): TemplateResult => html`
  <div class="room ${evening.entrants.length > ROWS_IN_A_COLUMN ? 'crowded' : ''}">
    ${stage(evening)}
    <div class="stack">
      <parlour-evening-table .evening=${evening}></parlour-evening-table>
      <p class="left" ?hidden=${evening.champion !== null}>
        ${t('evening-left', { length: lengthInWords(evening.left) })}
      </p>
    </div>
  </div>
  ${gameList(evening)}
`;

/** The evening that its route names, or else the running one, or else the plan for a new one. */
@customElement('parlour-evening')
export class EveningScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    tileStyles,
    css`
      .page {
        gap: var(--space-4);
      }
      .page:has(.room) {
        --page-width: 110rem;
      }
      h1 {
        flex: 1;
      }
      .room {
        display: grid;
        grid-template-columns: minmax(0, 5fr) minmax(17rem, 3fr);
        gap: var(--space-4);
      }
      .room.crowded {
        grid-template-columns: minmax(0, 1fr) minmax(23rem, 1.1fr);
      }
      .room > :first-child {
        align-self: start;
        min-height: calc(100vh - 7.5rem);
      }
      .room .stack {
        gap: var(--space-2);
      }
      .left {
        font-weight: 600;
      }
      .waiting {
        display: grid;
        place-content: center;
        font-size: var(--text-large);
      }
      @media (width < 720px) {
        .room,
        .room.crowded {
          grid-template-columns: minmax(0, 1fr);
        }
      }
    `,
  ];

  @property({ attribute: false }) route!: Extract<Route, { screen: 'evening' }>;

  /** An evening that ends while it is showing stays, with its champion. */
  #shownId: number | undefined;

  readonly #loaded = new Task(this, {
    task: async () => {
      const { id, savedId } = this.route;
      const evening = await ask('getEvening', this.#shownId ? { id: this.#shownId } : { id, savedId });
      // A long plan may have been scrolled down.
      if (evening?.id !== this.#shownId) this.scrollIntoView();
      this.#shownId = evening?.id;
      return evening;
    },
    args: () => [],
  });

  constructor() {
    super();
    this.whileConnected(() => bridge.on('eveningChanged', () => void this.#loaded.run()));
  }

  override render(): TemplateResult | typeof nothing {
    const { value: evening, error } = this.#loaded;
    if (error) return loadAlert(error, 'page');
    if (evening === undefined) return nothing;
    return html`
      <div class="page">
        <header class="row">
          ${backButton(t('back'), { screen: 'home' })}
          <h1>${t('evening-heading')}</h1>
          ${evening && buttons(evening)}
        </header>
        ${evening ? room(evening) : html`<parlour-evening-planner></parlour-evening-planner>`}
        ${evening && evening.champion !== null ? nothing : html`<parlour-past-evenings></parlour-past-evenings>`}
      </div>
    `;
  }
}
