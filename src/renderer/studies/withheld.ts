import { html, type TemplateResult } from 'lit';
import type { Message } from '../../base/message.ts';
import { t } from '../ui/words.ts';

/** Stands in for the engine's help where that would cost an unfinished game its ranking. */
export const withheldNotice = (rankedGame: Message, action: string, goAhead: () => void): TemplateResult => html`
  <p class="small" role="status">${t('study-withheld', { game: rankedGame })}</p>
  <button @click=${goAhead}>${action}</button>
`;
