import type { Message } from '../base/message.ts';
import { english } from '../locales/english.ts';

/** The marks that the catalogue puts around right-to-left text. Programs read this output, so it goes without them. */
const ISOLATES = /[\u2068\u2069]/g;

export const inEnglish = (said: Message): string => english.format(said).replaceAll(ISOLATES, '');
