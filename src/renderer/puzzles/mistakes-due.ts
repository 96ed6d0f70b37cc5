import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Wrench } from 'lucide-static';
import { ask } from '../bridge.ts';
import { reviewInBackground } from '../coach/background-reviews.ts';
import { goTo } from '../shell/route.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { icon } from '../ui/icon.ts';
import { t } from '../ui/words.ts';

/** For the home screen: a way to the user's mistakes, while any are due. */
@customElement('parlour-mistakes-due')
export class MistakesDue extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  readonly #due = new Task(this, { task: () => ask('getMistakesDue'), args: () => [] });

  constructor() {
    super();
    this.whileConnected(() => reviewInBackground(() => void this.#due.run()));
  }

  override render(): unknown {
    const [first] = this.#due.value ?? [];
    if (!first) return nothing;
    return html`
      <button @click=${() => goTo({ screen: 'puzzle', gameId: first.gameId, deck: 'mistakes' })}>
        ${icon(Wrench)} ${t('home-mistakes-due', { count: first.count })}
      </button>
    `;
  }
}
