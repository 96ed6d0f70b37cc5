import { html, type TemplateResult } from 'lit';
import { ArrowLeft } from 'lucide-static';
import { goTo, type Route } from '../shell/route.ts';
import { icon } from './icon.ts';

export const backButton = (label: string, to: Route): TemplateResult => html`
  <button class="quiet square" aria-label=${label} title=${label} @click=${() => goTo(to)}>${icon(ArrowLeft)}</button>
`;
