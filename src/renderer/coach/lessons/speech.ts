// How the coach speaks beside a board.
import { css, html, type TemplateResult } from 'lit';
import { CircleCheck, GraduationCap, Hand } from 'lucide-static';
import type { Lesson } from '../../../features/coach/lesson.ts';
import type { Theme } from '../../../games/themes.ts';
import { icon } from '../../ui/icon.ts';
import { say, t } from '../../ui/words.ts';

/** Each has a colour and a picture, for a learner who does not read. */
const MOODS = { teaching: GraduationCap, warning: Hand, praising: CircleCheck };

export const speechStyles = css`
  .speech {
    --mood: var(--accent);
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-3);
    border-color: var(--mood);
    overflow-wrap: anywhere;
  }
  .speech.warning {
    --mood: var(--warning);
  }
  .speech.praising {
    --mood: var(--good);
  }
  .speech h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .speech h2 .icon {
    padding: var(--space-2);
    border-radius: 50%;
    background: var(--mood);
    color: var(--surface);
  }
  .side {
    flex-wrap: nowrap;
    gap: var(--space-3);
    min-height: 2.5rem;
    padding-inline: var(--space-2);
    line-height: 1.3;
  }
  .side strong {
    display: block;
    font-size: var(--text-body);
  }
  .legend {
    color: var(--text);
    font-size: var(--text-body);
  }
  .legend svg {
    font-size: var(--text-large);
    vertical-align: middle;
  }
  .rule {
    font-weight: 600;
  }
  .choices {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }
  .choices .primary {
    min-height: 3rem;
  }
  .offer button {
    position: relative;
    gap: 0;
    padding: var(--space-2);
  }
  .offer parlour-pointing-hand {
    --x: 0.82;
    --y: 0.25;
    width: 2.25rem;
  }
  .progress {
    display: flex;
    gap: var(--space-1);
  }
  .progress span {
    flex: 1;
    height: 0.375rem;
    border-radius: var(--radius-small);
    background: var(--raised-hover);
  }
  .progress .done {
    background: var(--accent);
  }
`;

export const speech = (mood: keyof typeof MOODS, heading: string, ...words: unknown[]): TemplateResult => html`
  <section class="card speech ${mood}" aria-label=${t('coach')} aria-live="polite">
    <h2 tabindex="-1">${icon(MOODS[mood])}${heading}</h2>
    ${words.filter(Boolean).map((each) => html`<p>${each}</p>`)}
  </section>
`;

export const ruleOf = (theme: Theme): TemplateResult =>
  html`<span class="rule">${t('coach-remember')}</span> ${t(`theme-${theme}-rule`)}`;

export function warningOf({ finding }: Lesson, { opening = '', hasRule = false } = {}): TemplateResult {
  if (!finding) return speech('warning', t('coach-no-theme'), `${opening} ${t('coach-no-theme-why')}`);
  const { theme, why } = finding;
  return speech('warning', t(`theme-${theme}`), `${opening} ${say(why)}`, hasRule && ruleOf(theme));
}

export const progressBar = (done: number, total: number): TemplateResult =>
  html`<div class="progress">
    ${Array.from({ length: total }, (_, each) => html`<span class=${each < done ? 'done' : ''}></span>`)}
  </div>`;

export const choice = (picture: string, label: string, run: () => unknown, isPrimary = false): TemplateResult =>
  html`<button class=${isPrimary ? 'primary' : ''} @click=${run}>${icon(picture)} ${label}</button>`;
