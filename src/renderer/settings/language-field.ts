import { html, type TemplateResult } from 'lit';
import { languages } from './language.ts';
import { attemptChange } from '../accounts/login.ts';
import { language, t } from '../ui/words.ts';
import { dropdown } from '../ui/fields.ts';

/** A language is listed in its own words, so that it can be found by somebody who reads no other. */
function ownNameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language', languageDisplay: 'standard' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export const languageField = ({ hidesLabel = false } = {}): TemplateResult => html`
  <div class="field">
    ${dropdown({
      label: t('language-label'),
      hidesLabel,
      options: languages.map((value) => ({ value, label: ownNameOf(value), lang: value })),
      value: language(),
      onChange: (chosen) => void attemptChange('setLanguage', { language: chosen }),
    })}
    <p class="muted small" ?hidden=${language() === 'en'}>${t('language-model-made')}</p>
  </div>
`;
