import { overEnglish } from '../../locales/english.ts';
import type { LanguageInUse } from '../../features/settings/calls.ts';
import { ask, bridge } from '../bridge.ts';
import { setRegion } from '../ui/format.ts';
import { catalogue } from '../ui/words.ts';

function speak({ language, translation }: LanguageInUse): void {
  document.documentElement.lang = language;
  catalogue.set(overEnglish(language, translation));
}

const first = await ask('getLanguage');
setRegion(first.region);
speak(first);
bridge.on('languageChanged', speak);

/** All that can be chosen. */
export const { languages } = first;
