import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MASTER_THINKING_MS } from '../../../games/levels.ts';
import { capitalised } from '../../../games/words.ts';
import type { Settings } from '../../../shared/settings.ts';
import { commonStyles, ParlourElement } from '../../components/element.ts';
import { segments, toggle } from '../../components/fields.ts';
import { playSound } from '../../sound/sounds.ts';
import { changeSettings, login, settings } from '../../state/login.ts';
import './account-settings.ts';
import './data-settings.ts';

const MASTER_TIMES_MS = [250, 500, MASTER_THINKING_MS, 3000, 10_000];

type Flag = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

function flag(key: Flag, label: string, detail?: string): TemplateResult {
  return toggle({ label, detail, isOn: settings()[key], onChange: (isOn) => void changeSettings({ [key]: isOn }) });
}

function choice<Key extends keyof Settings>(
  key: Key,
  label: string,
  values: readonly Settings[Key][],
  describe: (value: Settings[Key]) => string,
): TemplateResult {
  const options = values.map((value) => ({ value, label: describe(value) }));
  return segments({
    label,
    options,
    value: settings()[key],
    onChange: (value) => void changeSettings({ [key]: value }),
  });
}

async function changeVolume({ target }: Event): Promise<void> {
  await changeSettings({ volume: (target as HTMLInputElement).valueAsNumber });
  playSound('draw');
}

@customElement('parlour-settings')
export class SettingsScreen extends ParlourElement {
  static override styles = [
    commonStyles,
    css`
      .sections {
        columns: 24rem;
        column-gap: var(--space-4);
      }
      .sections > * {
        margin-bottom: var(--space-4);
        break-inside: avoid;
      }
      input[type='range'] {
        height: 1.5rem;
        margin: 0;
      }
    `,
  ];

  constructor() {
    super();
    this.watch(login);
  }

  override render(): TemplateResult {
    const { volume, isMuted } = settings();
    return html`
      <div class="page">
        <h1>Settings</h1>
        <div class="sections">
          <section class="card stack">
            <h2>Look and sound</h2>
            ${choice('theme', 'Theme', ['system', 'light', 'dark'], capitalised)}
            ${choice('animationSpeed', 'Animation speed', ['slow', 'normal', 'fast', 'off'], capitalised)}
            <label class="field">
              <span>Volume</span>
              <input
                type="range"
                max="1"
                step="0.05"
                .valueAsNumber=${volume}
                ?disabled=${isMuted}
                @change=${changeVolume}
              />
            </label>
            ${flag('isMuted', 'Mute')}
          </section>
          <section class="card stack">
            <h2>Playing</h2>
            ${flag('showsPreviews', 'Preview moves', 'Show what a move would do before you make it')}
            ${flag('marksLegalMoves', 'Mark legal moves', 'Put a dot on each cell where a disc can go')}
            ${flag('placesInOneClick', 'Place in one click', 'Place a disc without selecting its cell first')}
            <div class="field">
              ${choice('masterMs', 'Master’s thinking time', MASTER_TIMES_MS, (ms) => `${ms / 1000} s`)}
              <p class="muted small">
                From the next game on. With less than ${MASTER_THINKING_MS / 1000} s, a game against Master is unranked.
              </p>
            </div>
          </section>
          <section class="card stack">
            <h2>Account</h2>
            <parlour-account-settings></parlour-account-settings>
          </section>
          <section class="card stack">
            <h2>Your data</h2>
            <parlour-data-settings></parlour-data-settings>
          </section>
        </div>
      </div>
    `;
  }
}
