import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Bed, Undo2 } from 'lucide-static';
import { inRows } from '../../base/arrays.ts';
import type { TableRow } from '../../features/evenings/standings.ts';
import type { Outcome } from '../../features/profile/rating.ts';
import { OUTCOMES } from '../../features/profile/results.ts';
import type { EveningView } from '../../features/evenings/calls.ts';
import { faceOf } from '../ui/avatar.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { wholeFigure } from '../ui/format.ts';
import { say, t } from '../ui/words.ts';
import { tableStyles } from '../leaders/table-styles.ts';
import { join, leave } from './actions.ts';

/** More stand in a second column, so that everybody is on the screen. */
export const ROWS_IN_A_COLUMN = 12;

@customElement('parlour-evening-table')
export class EveningTable extends ParlourElement {
  static override styles = [
    commonStyles,
    tableStyles,
    css`
      :host {
        display: flex;
        align-items: start;
        gap: var(--space-2);
      }
      .column {
        flex: 1;
        container-type: inline-size;
      }
      table.card {
        border-spacing: 0 2px;
      }
      tbody {
        font-size: clamp(var(--text-body), min(4.4cqi, 32vh / var(--rows)), 1.5rem);
      }
      th,
      td {
        padding: 0 0.4em;
        text-align: center;
      }
      tbody tr {
        height: min((100vh - 14.5rem) / var(--rows), 2.6em);
      }
      .player div {
        --size: 1.9em;
      }
      .place {
        display: grid;
        place-items: center;
        width: 1.6em;
        height: 1.6em;
        border-radius: 50%;
        font-weight: 650;
      }
      .place[data-medal] {
        background: var(--medal);
        color: var(--ink-dark);
      }
      [data-medal='1'] {
        --medal: var(--gold);
      }
      [data-medal='2'] {
        --medal: var(--silver);
      }
      [data-medal='3'] {
        --medal: var(--bronze);
      }
      .away parlour-avatar {
        filter: grayscale(1);
        opacity: 0.5;
      }
      button.square {
        min-width: 1.75rem;
        color: var(--muted);
        font-size: var(--text-body);
        vertical-align: middle;
      }
      @container (width < 20rem) {
        .for-points .wins,
        .draws,
        .losses {
          display: none;
        }
        /* The name needs the room of the word beside it. */
        .away bdi {
          text-decoration: line-through;
        }
        .away .small {
          font-size: 0;
        }
      }
      @container (width < 14rem) {
        table.card {
          padding: var(--space-1);
        }
        tbody {
          font-size: var(--text-small);
        }
        th,
        td {
          padding-inline: 0.2em;
        }
        parlour-avatar {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) evening!: EveningView;

  override render(): TemplateResult {
    const { standings } = this.evening;
    const height = Math.ceil(standings.length / Math.ceil(standings.length / ROWS_IN_A_COLUMN));
    return html`${inRows(standings, height).map((rows) => html`<div class="column" ${cssVariables({ '--rows': height })}>${this.#table(rows)}</div>`)}`;
  }

  #table(rows: readonly TableRow[]): TemplateResult {
    const { format, champion } = this.evening;
    const heading = (outcome: Outcome): TemplateResult => html`
      <th scope="col" class=${outcome} aria-label=${t(`profile-column-${outcome}`)}>
        ${t(`household-letter-${outcome}`)}
      </th>
    `;
    return html`
      <table class="card figures ${format === 'knockout' ? '' : 'for-points'}" aria-label=${t('evening-table')}>
        <thead>
          <tr>
            <th scope="col"><span class="for-readers">${t('leaders-column-rank')}</span></th>
            <th scope="col" class="player">${t('leaders-column-player')}</th>
            ${OUTCOMES.map(heading)}
            <th scope="col" ?hidden=${format === 'knockout'}>${t('evening-points')}</th>
            <td ?hidden=${champion !== null}></td>
          </tr>
        </thead>
        <tbody>
          ${rows.map((row) => this.#row(row))}
        </tbody>
      </table>
    `;
  }

  #row({ entrant, place, tally, points, isOut }: TableRow): TemplateResult {
    const { entrants, format, champion, next, standings } = this.evening;
    const isAllLevel = standings.every((row) => row.place === 1);
    const view = entrants[entrant];
    const isAway = champion === null && (view.hasLeft || isOut);
    const hasMedal = champion !== null && place <= 3 && (place === 1 || tally.wins + tally.draws > 0);
    return html`
      <tr class=${isAway ? 'away muted' : ''} aria-current=${next?.entrants.includes(entrant) || nothing}>
        <td>
          <span class="place" data-medal=${hasMedal ? place : nothing}>${isAllLevel ? '–' : wholeFigure(place)}</span>
        </td>
        <th scope="row" class="player">
          <div>
            <parlour-avatar .face=${faceOf(view)}></parlour-avatar>
            <bdi class="clipped">${say(view.name)}</bdi>
            ${isAway ? html`<span class="small">${t(view.hasLeft ? 'evening-has-left' : 'evening-is-out')}</span>` : nothing}
          </div>
        </th>
        ${OUTCOMES.map((outcome) => html`<td class="muted ${outcome}">${wholeFigure(tally[outcome])}</td>`)}
        <td ?hidden=${format === 'knockout'}><strong>${wholeFigure(points)}</strong></td>
        <td ?hidden=${champion !== null}>${this.#comingOrGoing(entrant, isOut)}</td>
      </tr>
    `;
  }

  #comingOrGoing(entrant: number, isOut: boolean): TemplateResult | typeof nothing {
    const { evening } = this;
    const { player, name, hasLeft, mayLeave, mayReturn } = evening.entrants[entrant];
    const button = (label: string, picture: string, run: () => unknown): TemplateResult =>
      html`<button class="quiet square" aria-label=${label} title=${label} @click=${run}>${icon(picture)}</button>`;
    if (hasLeft) return mayReturn ? button(t('evening-return', { name }), Undo2, () => join(player)) : nothing;
    return isOut || !mayLeave ? nothing : button(t('evening-leave', { name }), Bed, () => leave(evening, entrant));
  }
}
