import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { GAME_IDS, type GameId } from '../../../games/registry.ts';
import { looks } from '../../boards/registry.ts';
import { ParlourElement } from '../../components/element.ts';

@customElement('parlour-learn')
export class LearnScreen extends ParlourElement {
  @property({ attribute: false }) gameId?: GameId;

  override render(): TemplateResult {
    const { title, tagline, keys } = looks[this.gameId ?? GAME_IDS[0]];
    return html`
      <div class="page">
        <h1>Learn ${title}</h1>
        <p>${tagline}</p>
        ${keys.map((each) => html`<p><kbd>${each.keys.join(' or ')}</kbd> ${each.does}</p>`)}
      </div>
    `;
  }
}
