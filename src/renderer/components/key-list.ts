import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GAME_IDS, games } from '../../games/registry.ts';
import { COMMANDS } from '../../shared/commands.ts';
import type { GameLook } from '../boards/look.ts';
import { looks } from '../boards/registry.ts';
import { describeAccelerator } from '../keys.ts';
import { showDialog } from './dialog.ts';
import { commonStyles, ParlourElement } from './element.ts';

const SHELL_KEYS: GameLook['keys'] = [
  ...Object.values(COMMANDS).flatMap((command) =>
    'keys' in command ? [{ keys: [describeAccelerator(command.keys)], does: command.label.replace('…', '') }] : [],
  ),
  { keys: [describeAccelerator('CmdOrCtrl+C')], does: 'Copy the game as a code' },
  { keys: [describeAccelerator('CmdOrCtrl+V')], does: 'Paste a game' },
  { keys: ['H'], does: 'Hint' },
  { keys: ['R'], does: 'Play again, once a game is over' },
  { keys: ['N'], does: 'Next puzzle, once one is over' },
  { keys: ['?'], does: 'This list' },
];

const REVIEW_KEYS: GameLook['keys'] = [
  { keys: ['Left', 'K'], does: 'Previous move' },
  { keys: ['Right', 'J'], does: 'Next move' },
  { keys: ['Home', 'End'], does: 'Start or end of the game' },
  { keys: ['B'], does: 'Show the better move' },
  { keys: ['M'], does: 'Next mistake' },
  { keys: ['T'], does: 'Turning point' },
];

@customElement('parlour-key-list')
export class KeyList extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      :host {
        columns: 19rem;
        column-gap: var(--space-6);
      }
      section {
        margin-bottom: var(--space-3);
        break-inside: avoid;
      }
      dl div {
        display: flex;
        justify-content: space-between;
        gap: var(--space-3);
        padding-block: 0.15rem;
      }
      dd {
        text-align: end;
      }
    `,
  ];

  override render(): TemplateResult[] {
    const groups = [
      { name: 'Everywhere', keys: SHELL_KEYS },
      ...GAME_IDS.map((id) => ({ name: games[id].name, keys: looks[id].keys })),
      { name: 'Review and analysis', keys: REVIEW_KEYS },
    ];
    return groups.map(
      (group) => html`
        <section>
          <h3>${group.name}</h3>
          <dl>
            ${group.keys.map(
              ({ keys, does }) => html`
                <div>
                  <dt class="muted">${does}</dt>
                  <dd>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dd>
                </div>
              `,
            )}
          </dl>
        </section>
      `,
    );
  }
}

export const showKeys = (): Promise<null> =>
  showDialog<null>(
    'Keyboard shortcuts',
    (close) => html`
      <parlour-key-list></parlour-key-list>
      <div class="row end"><button class="primary" @click=${() => close(null)}>Close</button></div>
    `,
    { isWide: true },
  );
