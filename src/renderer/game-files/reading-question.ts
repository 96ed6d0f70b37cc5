import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { OfferedReading } from '../../features/game-files/calls.ts';
import { games } from '../../games/registry.ts';
import { boardPicture } from '../ui/board-picture.ts';
import { showDialog } from '../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { say, t } from '../ui/words.ts';

@customElement('parlour-readings')
export class Readings extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
        gap: var(--space-3);
      }
      button {
        display: grid;
        grid-template: 11rem auto auto / minmax(0, 1fr);
        gap: var(--space-1);
        padding: var(--space-3);
        border-radius: var(--radius-large);
        font-weight: inherit;
      }
      .picture {
        display: grid;
        height: 100%;
        min-height: 0;
        pointer-events: none;
      }
    `,
  ];

  @property({ attribute: false }) readings!: readonly OfferedReading[];
  @property({ attribute: false }) onChoose!: (index: number) => void;

  override render(): TemplateResult[] {
    return this.readings.map(({ game: { gameId, setup, moves }, count }, index) => {
      const name = say(games[gameId].notation.nameOf(setup));
      return html`<button @click=${() => this.onChoose(index)}>
        <span class="picture" aria-hidden="true">${boardPicture(gameId, setup, moves, name)}</span>
        <strong>${name} · ${count > 1 ? t('file-count', { count }) : t('move-count', { count: moves.length })}</strong>
        <span class="muted small figures clipped">${moves.join(' ')}</span>
      </button>`;
    });
  }
}

/** Shows the board that each reading of a text leads to. Gives the index of the one that is chosen. */
export const askWhichReading = (readings: readonly OfferedReading[]): Promise<number | null> =>
  showDialog<number>(
    t('reading-question'),
    (answer) => html`
      <p class="muted">${t('reading-help')}</p>
      <parlour-readings .readings=${readings} .onChoose=${answer}></parlour-readings>
      <div class="row end"><button @click=${() => answer(null)}>${t('cancel')}</button></div>
    `,
    { isWide: true },
  );
