import { type CSSResultGroup, LitElement } from 'lit';
import type { Observable } from './observable.ts';
import { base } from './styles/base.ts';
import { controls } from './styles/controls.ts';
import { catalogue } from './words.ts';

/** Goes first in an element's own `styles`. */
export const commonStyles = [base, controls];

/** What all of the app's elements extend. */
export class ParlourElement extends LitElement {
  static override styles: CSSResultGroup = commonStyles;

  constructor() {
    super();
    this.watch(catalogue);
  }

  /** Runs `start` each time the element joins the page, and the function that it gives when the element leaves. */
  protected whileConnected(start: () => () => void): void {
    let stop: () => void;
    this.addController({ hostConnected: () => (stop = start()), hostDisconnected: () => stop() });
  }

  /** Renders again whenever one of `observables` changes. */
  protected watch(...observables: Pick<Observable<unknown>, 'onChange'>[]): void {
    for (const observable of observables) this.whileConnected(() => observable.onChange(() => this.requestUpdate()));
  }

  protected find<Found extends Element = HTMLElement>(selector: string): Found | null {
    return this.renderRoot.querySelector<Found>(selector);
  }
}
