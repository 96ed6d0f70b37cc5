import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { MASTER_THINKING_MS } from '../../games/levels.ts';
import type { Settings } from '../../features/settings/settings.ts';
import { commonStyles, ParlourElement } from '../ui/element.ts';
import { segments, toggle } from '../ui/fields.ts';
import { languageField } from './language-field.ts';
import { playSound } from '../ui/sounds.ts';
import { changeSettings, login, settings } from '../accounts/login.ts';
import { t } from '../ui/words.ts';
import '../accounts/account-settings.ts';
import '../transfer/data-settings.ts';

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
        <h1>${t('settings-heading')}</h1>
        <div class="sections">
          <section class="card stack">
            <h2>${t('settings-look-and-sound')}</h2>
            ${languageField()}
            ${choice('theme', t('settings-theme'), ['system', 'light', 'dark'], (theme) => t(`settings-theme-${theme}`))}
            ${choice('animationSpeed', t('settings-speed'), ['slow', 'normal', 'fast', 'off'], (speed) => t(`settings-speed-${speed}`))}
            <label class="field">
              <span>${t('settings-volume')}</span>
              <input
                type="range"
                max="1"
                step="0.05"
                .valueAsNumber=${live(volume)}
                ?disabled=${isMuted}
                @change=${changeVolume}
              />
            </label>
            ${flag('isMuted', t('settings-mute'))}
          </section>
          <section class="card stack">
            <h2>${t('settings-playing')}</h2>
            ${flag('showsPreviews', t('settings-previews'), t('settings-previews-detail'))}
            ${flag('marksLegalMoves', t('settings-legal-moves'), t('settings-legal-moves-detail'))}
            ${flag('showsShapes', t('settings-shapes'), t('settings-shapes-detail'))}
            ${choice('placesInOneClick', t('settings-one-click'), [null, true, false], (isOn) => t(isOn === null ? 'settings-one-click-square' : isOn ? 'settings-one-click-always' : 'settings-one-click-never'))}
            <div class="field">
              ${choice('masterMs', t('settings-master-time'), MASTER_TIMES_MS, (ms) => t('settings-seconds', { seconds: ms / 1000 }))}
              <p class="muted small">${t('settings-master-time-detail', { seconds: MASTER_THINKING_MS / 1000 })}</p>
            </div>
          </section>
          <section class="card stack">
            <h2>${t('settings-account')}</h2>
            <parlour-account-settings></parlour-account-settings>
          </section>
          <section class="card stack">
            <h2>${t('settings-data')}</h2>
            <parlour-data-settings></parlour-data-settings>
          </section>
        </div>
      </div>
    `;
  }
}
