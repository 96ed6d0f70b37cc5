import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Message } from '../../base/message.ts';
import { GAME_IDS, games } from '../../games/registry.ts';
import { COMMANDS, KEYED_COMMANDS } from '../../features/shell/commands.ts';
import { looks } from '../boards/registry.ts';
import { describeAccelerator } from '../ui/keys.ts';
import { say, t } from '../ui/words.ts';
import { showDialog } from '../ui/dialog.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';

interface Shortcut {
  readonly keys: readonly (string | Message)[];
  readonly does: string | Message;
}

const generalKeys = (): Shortcut[] => [
  ...KEYED_COMMANDS.map((command) => ({
    keys: [describeAccelerator(COMMANDS[command].keys)],
    does: t(`shortcut-${command}`),
  })),
  { keys: [describeAccelerator('CmdOrCtrl+C')], does: t('shortcut-copy') },
  { keys: [describeAccelerator('CmdOrCtrl+V')], does: t('shortcut-paste') },
  { keys: ['H'], does: t('shortcut-hint') },
  { keys: ['R'], does: t('shortcut-play-again') },
  { keys: ['?'], does: t('shortcut-list') },
];

const reviewKeys = (): Shortcut[] => [
  { keys: [t('keycap-left'), 'K'], does: t('shortcut-previous-move') },
  { keys: [t('keycap-right'), 'J'], does: t('shortcut-next-move') },
  { keys: [t('keycap-home'), t('keycap-end')], does: t('shortcut-start-or-end') },
  { keys: ['B'], does: t('shortcut-better-move') },
  { keys: ['M'], does: t('shortcut-next-mistake') },
  { keys: ['T'], does: t('shortcut-turning-point') },
  { keys: ['V'], does: t('shortcut-next-variation') },
  { keys: ['C'], does: t('shortcut-comment') },
  { keys: ['F'], does: t('study-turn-round') },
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
        flex: none;
        text-align: end;
      }
      @media (height < 700px) {
        :host {
          font-size: var(--text-small);
        }
        dl div {
          padding-block: 0.5px;
        }
      }
    `,
  ];

  override render(): TemplateResult[] {
    const groups: { name: string; keys: readonly Shortcut[] }[] = [
      { name: t('shortcuts-everywhere'), keys: generalKeys() },
      ...GAME_IDS.map((id) => ({ name: say(games[id].name), keys: looks[id].keys })),
      { name: t('shortcuts-review'), keys: reviewKeys() },
    ];
    return groups.map(
      (group) => html`
        <section>
          <h3>${group.name}</h3>
          <dl>
            ${group.keys.map(
              ({ keys, does }) => html`
                <div>
                  <dt class="muted">${say(does)}</dt>
                  <dd>${keys.map((key) => html`<kbd>${say(key)}</kbd> `)}</dd>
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
    t('shortcuts-heading'),
    (close) => html`
      <parlour-key-list></parlour-key-list>
      <div class="row end"><button class="primary" @click=${() => close(null)}>${t('close')}</button></div>
    `,
    { isWide: true },
  );
