import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { EveningView } from '../../features/evenings/calls.ts';
import { faceOf } from '../ui/avatar.ts';
import '../ui/celebration.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { colourOf } from '../ui/faces/face.ts';
import { dateOf, named } from '../ui/format.ts';
import { t } from '../ui/words.ts';

/** The end of an evening, made to be photographed. */
@customElement('parlour-champion')
export class Champion extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        display: grid;
        container-type: inline-size;
      }
      section.card {
        justify-content: center;
        gap: var(--space-1);
        border: 3px solid var(--gold);
        background: radial-gradient(
          at 50% 35%,
          var(--surface) 25%,
          color-mix(in srgb, var(--tint) 28%, var(--surface))
        );
        text-align: center;
      }
      parlour-celebration {
        --size: min(62cqi, 46vh);
      }
      h2 {
        display: grid;
        justify-items: center;
        gap: var(--space-2);
        font-size: clamp(2rem, min(12cqi, 10vh), 6rem);
        line-height: 1.1;
        overflow-wrap: anywhere;
      }
      .ribbon {
        padding: 0.3em 2em;
        background: var(--gold);
        clip-path: polygon(0 0, 100% 0, calc(100% - 0.7em) 50%, 100% 100%, 0 100%, 0.7em 50%);
        color: var(--ink-dark);
        font-size: 0.36em;
        letter-spacing: 0.12em;
        text-transform: uppercase;
      }
      p {
        font-size: clamp(1rem, 2.8cqi, 1.5rem);
      }
    `,
  ];

  @property({ attribute: false }) evening!: EveningView;

  override render(): TemplateResult {
    const { entrants, standings, startedAt } = this.evening;
    const champion = entrants[standings[0].entrant];
    const face = faceOf(champion);
    return html`
      <section class="card stack" aria-labelledby="heading" ${cssVariables({ '--tint': colourOf(face) })}>
        <parlour-celebration .face=${face} isGrand></parlour-celebration>
        <h2 id="heading"><span class="ribbon">${t('evening-champion')}</span> ${named(champion.name)}</h2>
        <p>${t('evening-champion-of', { date: dateOf(startedAt), count: entrants.length })}</p>
      </section>
    `;
  }
}
