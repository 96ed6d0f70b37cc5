// What the result card offers after a game on the ladder.
import { Task } from '@lit/task';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { rungOf, TOP_RUNG } from '../../games/ladder.ts';
import { games } from '../../games/registry.ts';
import { opponentOf } from '../../games/seats.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { ask } from '../bridge.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { t } from '../ui/words.ts';
import { playRung, rungFace } from './play-rung.ts';

/** The rung that a game on the ladder was won against, if it was. */
function rungBeaten({ occasion, ending, seats, gameId }: MatchView): number | null {
  if (occasion !== 'ladder' || !ending || ending.winner === 'draw') return null;
  const { player } = seats[opponentOf(ending.winner)];
  return player.kind === 'computer' ? rungOf(games[gameId].ladder, player.strength) : null;
}

/** The button that leads on from a win, or null where there is no way on. */
export function nextRungButton(view: MatchView): TemplateResult | null {
  const beaten = rungBeaten(view);
  if (beaten === null || beaten === TOP_RUNG) return null;
  const rung = beaten + 1;
  return html`
    <button class="primary" @click=${() => playRung(view.gameId, rung)}>
      ${rungFace(view.gameId, rung)} ${t('ladder-on-to', { rung })}
    </button>
  `;
}

/** A longer stride after a run of wins, or an easier game after a run of losses. */
@customElement('parlour-ladder-offer')
export class LadderOffer extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: contents;
      }
      button {
        --size: 1.625rem;
        padding-inline: var(--space-2);
        font-size: var(--text-small);
        white-space: normal;
      }
    `,
  ];

  @property({ attribute: false }) view!: MatchView;

  readonly #climb = new Task(this, {
    task: ([gameId]) => ask('getClimb', { gameId }),
    args: () => [this.view.gameId, this.view.savedId] as const,
  });

  override render(): TemplateResult | typeof nothing {
    const { gameId } = this.view;
    const climb = this.#climb.value;
    const offer = (code: 'ladder-skip' | 'ladder-step-down', rung: number): TemplateResult =>
      html`<button @click=${() => playRung(gameId, rung)}>${rungFace(gameId, rung)} ${t(code, { rung })}</button>`;
    if (rungBeaten(this.view) === TOP_RUNG) return html`<p><strong>${t('ladder-topped')}</strong></p>`;
    if (climb?.isStepDown) return offer('ladder-step-down', climb.next);
    return climb?.skip ? offer('ladder-skip', climb.skip) : nothing;
  }
}
