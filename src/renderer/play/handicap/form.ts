import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { range } from '../../../base/arrays.ts';
import { givesNothing, type Handicap, MOST_FREE_HELPS, suggestHandicap } from '../../../features/play/handicap.ts';
import type { Player } from '../../../features/play/record.ts';
import type { Choices, Name } from '../../../games/game.ts';
import { type GameId, games } from '../../../games/registry.ts';
import { type Pair, SEATS } from '../../../games/seats.ts';
import { ParlourElement } from '../../ui/element.ts';
import { dropdown, segments } from '../../ui/fields.ts';
import { named } from '../../ui/format.ts';
import { say, t } from '../../ui/words.ts';
import { termsOf } from './words.ts';

const TERMS = ['seat', 'headStart', 'hints', 'takeBacks'] as const;

/** Two people who are about to play. */
export interface Meeting {
  readonly gameId: GameId;
  readonly setup: Choices;
  readonly players: Pair<Player>;
  readonly names: Pair<Name>;
}

/** Null for somebody who has none. */
export type Ratings = Pair<number | null>;

export const suggestionFor = ({ gameId, setup }: Meeting, [first, second]: Ratings): Handicap | null =>
  first === null || second === null ? null : suggestHandicap(games[gameId], setup, [first, second]);

/** Where the form starts if the ratings suggest nothing. It helps whoever is rated lower, or not at all. */
const modestHelp = ([first, second]: Ratings): Handicap => ({
  seat: (first ?? 0) < (second ?? 0) ? 0 : 1,
  headStart: 0,
  hints: 2,
  takeBacks: 1,
});

function ratingsNote(meeting: Meeting, ratings: Ratings, shown: Handicap): string {
  const suggested = suggestionFor(meeting, ratings);
  const isChanged = suggested && TERMS.some((term) => suggested[term] !== shown[term]);
  if (isChanged) return t('handicap-suggested', termsOf(meeting.gameId, suggested, meeting.names));
  const [[first, second], [firstRating, secondRating]] = [meeting.names, ratings];
  if (firstRating === null || secondRating === null) {
    return t('handicap-unrated', { names: meeting.names.filter((_, seat) => ratings[seat] === null) });
  }
  // A rating is shown without digit grouping everywhere.
  const facts = { first, second, firstRating: String(firstRating), secondRating: String(secondRating) };
  return t(suggested ? 'handicap-from-ratings' : 'handicap-well-matched', facts);
}

@customElement('parlour-handicap-form')
export class HandicapForm extends ParlourElement {
  @property({ attribute: false }) meeting!: Meeting;
  @property({ attribute: false }) ratings!: Ratings;
  @property({ attribute: false }) agreed: Handicap | null = null;
  @property({ attribute: false }) answer!: (handicap: Handicap | null) => void;
  @state() private changes: Partial<Handicap> = {};

  override render(): TemplateResult {
    const { meeting, ratings, agreed } = this;
    const handicap = { ...(agreed ?? suggestionFor(meeting, ratings) ?? modestHelp(ratings)), ...this.changes };
    const { headStarts } = games[meeting.gameId];
    const amounts = (headStarts?.amountsOn(meeting.setup) ?? []).map((value) => ({
      value,
      label: headStarts ? say(headStarts.nameOf(value)) : '',
    }));
    const counts = range(MOST_FREE_HELPS).map((index) => ({ value: index + 1, label: String(index + 1) }));
    const field = (key: 'headStart' | 'hints' | 'takeBacks', label: string, options: typeof counts): TemplateResult =>
      dropdown({
        label,
        options: [{ value: 0, label: t('handicap-none') }, ...options],
        value: handicap[key],
        onChange: (value) => (this.changes = { ...this.changes, [key]: value }),
      });
    return html`
      <div class="stack">
        <p class="muted">${ratingsNote(meeting, ratings, handicap)}</p>
        ${segments({
          label: t('handicap-who'),
          options: SEATS.map((value) => ({
            value,
            label: html`<span class="clipped">${named(meeting.names[value])}</span>`,
          })),
          value: handicap.seat,
          onChange: (seat) => (this.changes = { ...this.changes, seat }),
        })}
        <div class="row even">
          ${amounts.length > 0 ? field('headStart', t('handicap-head-start-field'), amounts) : nothing}
          ${field('hints', t('handicap-hints-field'), counts)}
          ${field('takeBacks', t('handicap-take-backs-field'), counts)}
        </div>
        <p class="muted small">${t('handicap-terms')}</p>
        <div class="row end">
          <button @click=${() => this.answer(null)}>${t('handicap-play-level')}</button>
          <button class="primary" autofocus @click=${() => this.answer(givesNothing(handicap) ? null : handicap)}>
            ${t('handicap-even-up')}
          </button>
        </div>
      </div>
    `;
  }
}
