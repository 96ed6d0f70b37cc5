import { html, nothing, type TemplateResult } from 'lit';
import { games } from '../../games/registry.ts';
import { opponentOf } from '../../games/seats.ts';
import type { EveningGame, EveningView } from '../../features/evenings/calls.ts';
import { faceOf } from '../ui/avatar.ts';
import { goTo } from '../shell/route.ts';
import { say, t } from '../ui/words.ts';

function gameButton(
  evening: EveningView,
  { savedId, gameId, entrants, winner, isPlayOff }: EveningGame,
): TemplateResult {
  const seat = winner === 'draw' ? 0 : winner;
  const [first, second] = [seat, opponentOf(seat)].map((each) => evening.entrants[entrants[each]]);
  const game = games[gameId].name;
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

/** An evening's finished games, the latest first. Each opens for review. */
export function gameList(evening: EveningView): TemplateResult | typeof nothing {
  if (evening.games.length === 0) return nothing;
  return html`
    <section class="stack" aria-labelledby="games">
      <h2 id="games">${t('evening-games')}</h2>
      <div class="tiles">${evening.games.toReversed().map((game) => gameButton(evening, game))}</div>
    </section>
  `;
}
