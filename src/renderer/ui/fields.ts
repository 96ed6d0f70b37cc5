// Form controls, as templates so that they share their form's shadow root. styles/controls.ts has their looks.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_TEXT } from '../../features/accounts/calls.ts';
import { t } from './words.ts';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string | TemplateResult;
  /** The label's language, where that is not the page's. */
  readonly lang?: string;
}

interface Choice<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** Keeps the label for screen readers only. */
  readonly hidesLabel?: boolean;
}

/** A few options side by side. Its label must be unique within the element that renders it. */
export function segments<Value>({ label, options, value, onChange, hidesLabel }: Choice<Value>): TemplateResult {
  const radio = (option: Option<Value>): TemplateResult => html`
    <label>
      <input
        type="radio"
        name=${label}
        .checked=${live(option.value === value)}
        @change=${() => onChange(option.value)}
      />
      ${option.label}
    </label>
  `;
  return html`
    <fieldset class="field">
      <legend class=${hidesLabel ? 'for-readers' : ''}>${label}</legend>
      <div class="segments">${options.map(radio)}</div>
    </fieldset>
  `;
}

/** Many options in a list that drops down. */
export function dropdown<Value>({ label, options, value, onChange, hidesLabel }: Choice<Value>): TemplateResult {
  const pick = (event: Event): void => onChange(options[(event.target as HTMLSelectElement).selectedIndex].value);
  return html`
    <label class="field">
      <span class=${hidesLabel ? 'for-readers' : ''}>${label}</span>
      <select @change=${pick}>
        ${options.map((option) => html`<option lang=${option.lang ?? nothing} .selected=${live(option.value === value)}>${option.label}</option>`)}
      </select>
    </label>
  `;
}

interface Toggle {
  readonly label: string;
  readonly detail?: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function toggle({ label, detail, isOn, onChange }: Toggle): TemplateResult {
  return html`
    <label class="switch">
      <span>${label}${detail ? html` <small>${detail}</small>` : nothing}</span>
      <input type="checkbox" role="switch" .checked=${live(isOn)} @change=${() => onChange(!isOn)} />
    </label>
  `;
}

/** A huge paste would freeze the page. This is one past the limit, so that it is refused rather than quietly cut. */
export const LONGEST_TYPED = LONGEST_TEXT + 1;

interface TextField {
  /** Its key in what `readForm` gives. */
  readonly name: string;
  readonly label: string;
  readonly value?: string;
  readonly isSecret?: boolean;
}

/** The form's element with the id `error` describes it. In a dialog, the first one takes the focus. */
export function textField({ name, label, value = '', isSecret }: TextField): TemplateResult {
  return html`
    <label class="field">
      <span>${label}</span>
      <input
        name=${name}
        type=${isSecret ? 'password' : 'text'}
        value=${value}
        maxlength=${LONGEST_TYPED}
        dir="auto"
        autocomplete="off"
        autofocus
        aria-describedby="error"
        @focus=${({ target }: Event) => value && (target as HTMLInputElement).select()}
      />
    </label>
  `;
}

export const passwordField = (label = t('password-field'), name = 'password'): TemplateResult =>
  textField({ name, label, isSecret: true });

/** Stops a form from navigating, and gives the text of its named fields. */
export function readForm(event: SubmitEvent): Record<string, string> {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>;
}
