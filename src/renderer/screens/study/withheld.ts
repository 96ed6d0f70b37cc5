import { html, type TemplateResult } from 'lit';

/** Stands in for the engine's help where that would cost an unfinished game its ranking. */
export const withheldNotice = (rankedGame: string, action: string, goAhead: () => void): TemplateResult => html`
  <p class="small" role="status">
    Your ranked game of ${rankedGame} stands at this position. The engine’s help would make that game unranked.
  </p>
  <button @click=${goAhead}>${action}</button>
`;
