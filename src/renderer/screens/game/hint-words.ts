import { html, type TemplateResult } from 'lit';
import { games } from '../../../games/registry.ts';
import type { Hint } from '../../../shared/calls/coach.ts';
import type { MatchView } from '../../../shared/match-view.ts';
import { listLine } from '../study/words.ts';

export function hintInWords({ gameId, position }: MatchView, hint: Hint | 'coming'): TemplateResult {
  if (hint === 'coming' || !position) return html`<span class="muted">Looking for the best move…</span>`;
  const [{ label }] = listLine(games[gameId], position.state, [hint.move]);
  return html`<span><strong>Hint: ${label}.</strong> ${hint.reason}.</span>`;
}
