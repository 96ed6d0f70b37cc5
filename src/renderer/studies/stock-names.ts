// A kept game's names are text. Those that Parlour gave are kept in English, as in a PGN file, and said in any language.
import { message, type Message } from '../../base/message.ts';
import { RUNGS } from '../../games/ladder.ts';
import { LEVELS, nameOfComputer } from '../../games/levels.ts';
import { SEATS } from '../../games/seats.ts';
import { english } from '../../locales/english.ts';

const STOCK_NAMES = [
  message('guest'),
  ...LEVELS.map((level) => nameOfComputer({ level })),
  ...RUNGS.map((rung) => nameOfComputer({ rung })),
].flatMap((name) => [name, ...SEATS.map((seat) => message('numbered-player', { name, number: seat + 1 }))]);

export const nameAsKept = (name: Message | string): string => (typeof name === 'string' ? name : english.format(name));

/** A name that one of `users` has is theirs, whatever it spells. */
export function nameFromKept(text: string, users: readonly { readonly name: string }[]): Message | string {
  return users.some(({ name }) => name === text)
    ? text
    : (STOCK_NAMES.find((name) => nameAsKept(name) === text) ?? text);
}
