import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { characterAt, titledName } from '../../features/ladder/cast.ts';
import { RUNGS } from '../../games/ladder.ts';
import type { GameId } from '../../games/registry.ts';
import { say, t } from '../ui/words.ts';
import { rungFace } from './play-rung.ts';

export const opponentStyles = css`
  .cast {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 0;
  }
  .cast label:has(> parlour-avatar) {
    --size: 100%;
    padding: 3px;
    border-radius: 50%;
    aspect-ratio: 1;
  }
  .cast label:has(> parlour-avatar):has(:checked) {
    z-index: 1;
    outline: 2px solid var(--surface);
    scale: 1.2;
  }
  .chosen {
    --size: clamp(2.5rem, 7vh, 3.75rem);
    align-items: center;
    line-height: 1.25;
  }
`;

/** The whole cast, weakest first, over the name and the ways of the one that is chosen. */
export function opponentField(
  label: string,
  gameId: GameId,
  chosen: number,
  onChange: (rung: number) => void,
): TemplateResult {
  const nameOf = (rung: number): string => say(titledName(gameId, { rung }));
  const radio = (rung: number): TemplateResult => html`
    <label>
      ${rungFace(rung)}
      <input
        type="radio"
        name=${label}
        title=${nameOf(rung)}
        aria-label=${nameOf(rung)}
        .checked=${live(rung === chosen)}
        @change=${() => onChange(rung)}
      />
    </label>
  `;
  return html`
    <fieldset class="field">
      <legend>${label}</legend>
      <div class="segments cast">${RUNGS.map(radio)}</div>
      <div class="faced chosen">
        ${rungFace(chosen)}
        <p>
          <strong>${nameOf(chosen)}</strong><br />
          <span class="muted small">${t(`cast-${characterAt(chosen)}-plays`)}</span>
        </p>
      </div>
    </fieldset>
  `;
}
