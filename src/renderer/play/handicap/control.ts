import { Task } from '@lit/task';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Scale } from 'lucide-static';
import type { Handicap } from '../../../features/play/handicap.ts';
import { ask } from '../../bridge.ts';
import { showDialog } from '../../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../../ui/element.ts';
import { icon } from '../../ui/icon.ts';
import { t } from '../../ui/words.ts';
import { type Meeting, suggestionFor } from './form.ts';
import { termsOf } from './words.ts';

/** One line that says what is agreed or suggested, and a button to change it. */
@customElement('parlour-handicap-control')
export class HandicapControl extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: flex;
        align-items: center;
        gap: var(--space-3);
      }
      button {
        flex: none;
      }
      p {
        min-width: 0;
        overflow-wrap: anywhere;
        text-align: start;
      }
      .agreed {
        font-weight: 650;
      }
    `,
  ];

  @property({ attribute: false }) meeting!: Meeting;
  @property({ attribute: false }) agreed: Handicap | null = null;
  @property({ attribute: false }) onChange!: (handicap: Handicap | null) => void;

  readonly #ratings = new Task(this, {
    args: () => [this.meeting.gameId, JSON.stringify(this.meeting.players)] as const,
    task: ([gameId]) => ask('getRatings', { gameId, players: this.meeting.players }),
  });

  override render(): TemplateResult {
    return html`
      <button type="button" aria-describedby="terms" @click=${this.#choose}>
        ${icon(Scale)} ${t(this.agreed ? 'handicap-change' : 'handicap-even-up')}
      </button>
      <p id="terms" class="small ${this.agreed ? 'agreed' : 'muted'}">${this.#terms()}</p>
    `;
  }

  #terms(): string {
    const { meeting, agreed } = this;
    const { gameId, names } = meeting;
    if (agreed) return t('handicap-gets', termsOf(gameId, agreed, names));
    const suggested = this.#ratings.render({ complete: (ratings) => suggestionFor(meeting, ratings) });
    return suggested ? t('handicap-suggested', termsOf(gameId, suggested, names)) : t('handicap-about');
  }

  async #choose(): Promise<void> {
    const { meeting, agreed, onChange } = this;
    const ratings = await this.#ratings.taskComplete;
    const answer = await showDialog<{ handicap: Handicap | null }>(
      t('handicap-even-up'),
      (give) => html`
        <parlour-handicap-form
          .meeting=${meeting}
          .ratings=${ratings}
          .agreed=${agreed}
          .answer=${(handicap: Handicap | null) => give({ handicap })}
        ></parlour-handicap-form>
      `,
    );
    if (answer) onChange(answer.handicap);
  }
}
