import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LogOut } from 'lucide-static';
import { attempt } from '../../bridge.ts';
import '../../components/avatar.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { icon } from '../../components/icon.ts';
import { named } from '../../format.ts';
import { login } from '../../state/login.ts';

@customElement('parlour-profile')
export class ProfileScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      header.row {
        --size: 3.5rem;
        gap: var(--space-4);
      }
      h1 {
        flex: 1;
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { me } = login.value;
    if (!me) return nothing;
    return html`
      <div class="page">
        <header class="row">
          <parlour-avatar .face=${me.avatar}></parlour-avatar>
          <h1 class="clipped">${named(me.name)}</h1>
          <button @click=${() => attempt('logOut')}>${icon(LogOut)} Log out</button>
        </header>
      </div>
    `;
  }
}
