import { html, type TemplateResult } from 'lit';
import { PartyPopper } from 'lucide-static';
import { icon } from '../../components/icon.ts';
import { goTo } from '../../state/route.ts';
import { t } from '../../words.ts';

export const eveningEntry = (isRunning: boolean): TemplateResult => html`
  <button class=${isRunning ? 'primary' : 'quiet'} @click=${() => goTo({ screen: 'evening' })}>
    ${icon(PartyPopper)} ${t(isRunning ? 'evening-resume' : 'evening-heading')}
  </button>
`;
