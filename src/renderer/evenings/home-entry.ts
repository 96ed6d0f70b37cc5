import { html, type TemplateResult } from 'lit';
import { PartyPopper } from 'lucide-static';
import { icon } from '../ui/icon.ts';
import { goTo } from '../shell/route.ts';
import { t } from '../ui/words.ts';

export const eveningEntry = (isRunning: boolean): TemplateResult => html`
  <button class=${isRunning ? 'primary' : ''} @click=${() => goTo({ screen: 'evening' })}>
    ${icon(PartyPopper)} ${t(isRunning ? 'evening-resume' : 'evening-heading')}
  </button>
`;
