import { html, nothing, type TemplateResult } from 'lit';
import { LONGEST_SIDE, type Preset, PRESETS, SHORTEST_SIDE } from '../../../games/filler/setup.ts';
import type { Choices } from '../../../games/game.ts';
import { range } from '../../../base/arrays.ts';
import { dropdown, segments, toggle } from '../../ui/fields.ts';
import { t } from '../../ui/words.ts';
import type { SetupForm } from '../look.ts';

/** A `given` board was written out in full somewhere else. */
type Kind = Preset | 'custom' | 'given';

const KINDS: readonly Kind[] = ['advanced', 'classic', 'custom'];

export const SIDES = range(LONGEST_SIDE + 1)
  .slice(SHORTEST_SIDE)
  .map((value) => ({ value, label: String(value) }));

function kindOf({ board, columns, preset }: Choices): Kind {
  if (board) return 'given';
  if (columns) return 'custom';
  return preset === 'classic' ? 'classic' : 'advanced';
}

const withoutBlanks = (choices: Choices): Choices =>
  Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined));

function customFields({ choices, onChange }: SetupForm): TemplateResult {
  const side = (label: string, name: string): TemplateResult =>
    dropdown({
      label,
      options: SIDES,
      value: choices[name],
      onChange: (value) => onChange({ ...choices, [name]: value }),
    });
  return html`
    <div class="row even">${side(t('filler-setup-columns'), 'columns')}${side(t('filler-setup-rows'), 'rows')}</div>
    ${toggle({
      label: t('filler-setup-power-ups'),
      isOn: choices.withPowerUps === true,
      onChange: (withPowerUps) => onChange({ ...choices, withPowerUps }),
    })}
  `;
}

function seedField({ choices, onChange }: SetupForm): TemplateResult {
  const change = (event: Event): void => {
    const typed = (event.target as HTMLInputElement).value.trim();
    // Anything but digits goes on as it is, so that the rules can say what is wrong with it.
    const seed = /^\d+$/.test(typed) ? Number(typed) : typed || undefined;
    onChange(withoutBlanks({ ...choices, seed }));
  };
  return html`
    <label class="field">
      <span>${t('filler-setup-seed')}</span>
      <input
        inputmode="numeric"
        maxlength="10"
        placeholder=${t('filler-setup-seed-random')}
        .value=${choices.seed ?? ''}
        @input=${change}
      />
      <small class="small muted">${t('filler-setup-seed-detail')}</small>
    </label>
  `;
}

export function setupFields(form: SetupForm): { common: TemplateResult; rare: TemplateResult } {
  const { choices, defaults, onChange } = form;
  const { seed, fair } = choices;
  const kind = kindOf(choices);
  const kinds = kind === 'given' ? [...KINDS, kind] : KINDS;
  const changeKind = (chosen: Kind): void => {
    const board =
      chosen === 'custom' ? PRESETS.advanced : { preset: chosen, fair: kind in PRESETS ? fair : defaults.fair };
    onChange(withoutBlanks({ ...board, seed }));
  };
  const fairSwitch = toggle({
    label: t('filler-setup-fair'),
    detail: t('filler-setup-fair-detail'),
    isOn: Boolean(fair ?? defaults.fair),
    onChange: (isOn) => onChange({ ...choices, fair: isOn && defaults.fair }),
  });
  return {
    common: html`
      <div class="field">
        ${segments({
          label: t('board-kind'),
          options: kinds.map((value) => ({ value, label: t(`filler-setup-kind-${value}`) })),
          value: kind,
          onChange: changeKind,
        })}
        <p class="small muted">${t(`filler-setup-about-${kind}`)}</p>
      </div>
      ${kind === 'custom' ? customFields(form) : nothing}
    `,
    rare: html`${kind in PRESETS ? fairSwitch : nothing} ${seedField(form)}`,
  };
}
