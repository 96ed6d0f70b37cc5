import { css, html, nothing, type TemplateResult } from 'lit';
import { nameOfBoard } from '../../features/evenings/evening.ts';
import { opponentOf } from '../../games/seats.ts';
import type { EveningView, FinishedGame } from '../../features/evenings/calls.ts';
import { faceOf } from '../ui/avatar.ts';
import { goTo } from '../shell/route.ts';
import { say, t } from '../ui/words.ts';

/** A grid of buttons, each a face beside two lines of words. */
export const tileStyles = css`
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-2);
  }
  .tiles button {
    justify-content: start;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    font-weight: inherit;
    text-align: start;
  }
  .tiles button:not(:hover) {
    background: var(--surface);
  }
  .tiles button > span {
    display: grid;
  }
`;

function gameButton(
  evening: EveningView,
  { savedId, gameId, entrants, winner, isPlayOff }: FinishedGame,
): TemplateResult {
  const seat = winner === 'draw' ? 0 : winner;
  const [first, second] = [seat, opponentOf(seat)].map((each) => evening.entrants[entrants[each]]);
  const game = nameOfBoard(evening, gameId);
  return html`
    <button class="card" @click=${() => goTo({ screen: 'review', game: savedId })}>
      <parlour-avatar .face=${faceOf(first)}></parlour-avatar>
      <span>
        <strong class="wrapped">
          ${t(winner === 'draw' ? 'evening-drew' : 'evening-beat', { first: first.name, second: second.name })}
        </strong>
        <span class="muted small">${isPlayOff ? t('evening-stage-play-off', { game }) : say(game)}</span>
      </span>
    </button>
  `;
}

/** An evening's finished games, the latest first. Each opens for review. Its walkovers and byes follow. */
export function gameList(evening: EveningView): TemplateResult | typeof nothing {
  if (evening.games.length + evening.walkovers.length === 0) return nothing;
  const walkovers = evening.walkovers.toReversed().map((pair) => {
    const [first, second] = pair.map((entrant) => evening.entrants[entrant].name);
    return html`<p class="muted small wrapped">${t('evening-walkover', { first, second })}</p>`;
  });
  const byes = evening.entrants
    .filter(({ hadBye }) => hadBye)
    .map(({ name }) => html`<p class="muted small wrapped">${t('evening-bye', { name })}</p>`);
  return html`
    <section class="stack" aria-labelledby="games">
      <h2 id="games">${t('evening-games')}</h2>
      <div class="tiles">${evening.games.toReversed().map((game) => gameButton(evening, game))}</div>
      <div class="tiles">${walkovers} ${byes}</div>
    </section>
  `;
}
