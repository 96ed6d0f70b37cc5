import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import './notice-list.ts';
import './rail.ts';
import { screenFor } from './screens.ts';
import '../accounts/welcome-screen.ts';
import { login } from '../accounts/login.ts';
import { match } from '../play/match.ts';
import { type Route, route } from './route.ts';

/** The frame around every screen. */
@customElement('parlour-app')
export class App extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        grid-template: 'rail notices' auto 'rail main' minmax(0, 1fr) / auto minmax(0, 1fr);
        height: 100%;
      }
      parlour-rail {
        grid-area: rail;
        min-height: 0;
      }
      parlour-notice-list {
        grid-area: notices;
      }
      main {
        position: relative;
        grid-area: main;
        overflow: auto;
      }
      @media (width < 640px) {
        :host {
          grid-template: 'rail' auto 'notices' auto 'main' minmax(0, 1fr) / minmax(0, 1fr);
        }
      }
    `,
  ];

  #shown: Route | null = null;

  constructor() {
    super();
    this.watch(login, route, match);
  }

  /** Null while somebody has to log in. Two computers can play without that. */
  get #route(): Route | null {
    return login.value.me || (route.value.screen === 'game' && match.value) ? route.value : null;
  }

  override render(): TemplateResult {
    const shown = this.#route;
    return html`
      ${login.value.me ? html`<parlour-rail></parlour-rail>` : nothing}
      <parlour-notice-list></parlour-notice-list>
      <main tabindex="-1">${shown ? keyed(shown, screenFor(shown)) : html`<parlour-welcome></parlour-welcome>`}</main>
    `;
  }

  override updated(): void {
    const shown = this.#route;
    if (shown === this.#shown) return;
    this.#shown = shown;
    // The control that led here has gone, so the keyboard starts again from the top of the new screen.
    this.find('main')?.focus();
    this.find('main')?.scrollTo(0, 0);
  }
}
