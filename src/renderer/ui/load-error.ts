import { html, type TemplateResult } from 'lit';
import { message, type Message } from '../../base/message.ts';
import { Refusal } from '../../base/result.ts';
import { say } from './words.ts';

/** Why a screen could not load what it shows: main's refusal, or else a fault in the page. */
export const loadError = (error: unknown): Message =>
  error instanceof Refusal ? error.reason : message('fault-unknown');

/** To stand in the place of what could not be loaded, which may be the whole page. */
export const loadAlert = (error: unknown, place: 'part' | 'page' = 'part'): TemplateResult =>
  html`<p class=${place === 'page' ? 'page error' : 'error'} role="alert">${say(loadError(error))}</p>`;
