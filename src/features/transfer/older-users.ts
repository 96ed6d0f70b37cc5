// The users.txt of an older program: a line for each player, "name seconds", or "name inf" for no win yet.
import { z } from 'zod';
import { excerpt, message, type Message } from '../../base/message.ts';
import { failure, ok, type Result } from '../../base/result.ts';
import { GAME_IDS, games, type GameId } from '../../games/registry.ts';
import { nameKey, tidyName } from '../accounts/names.ts';
import { gameIdSchema, idSchema } from '../schemas.ts';

const MOST_IMPORT_LINES = 1000;
const LONGEST_LINE = 600;
const LONGEST_SECONDS = 1_000_000;

/** The game that the older program played, and what that program was called. */
export const PREDECESSOR: { readonly gameId: GameId; readonly name: string } = GAME_IDS.flatMap((gameId) => {
  const name = games[gameId].ranking.predecessor;
  return name ? [{ gameId, name }] : [];
})[0];

export interface OlderUser {
  readonly name: string;
  /** Null for no win yet. */
  readonly ms: number | null;
}

export interface OlderUsers {
  readonly users: readonly OlderUser[];
  /** Why each line that is left out was refused. */
  readonly problems: readonly Message[];
  /** One for each line whose name is an earlier line's, or differs from it only in case or form. */
  readonly merges: readonly Message[];
}

export const isFaster = (ms: number | null, than: number | null): boolean => (ms ?? Infinity) < (than ?? Infinity);

const NO_WIN = /^\+?(inf|infinity|∞)$/i;
const SECONDS = /^\+?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2},\d{3}$/;

function parseTime(written: string): Result<number | null> {
  if (NO_WIN.test(written)) return ok(null);
  if (!SECONDS.test(written)) return failure('older-not-a-time', { text: excerpt(written) });
  if (THOUSANDS_OR_DECIMALS.test(written)) return failure('older-ambiguous-time', { text: excerpt(written) });
  const ms = Math.round(Number(written.replace(',', '.')) * 1000);
  return ms > 0 && ms <= LONGEST_SECONDS * 1000 ? ok(ms) : failure('older-impossible-time', { text: excerpt(written) });
}

const unquoted = (field: string): string => /^"((?:[^"]|"")*)"$/.exec(field)?.[1].replaceAll('""', '"') ?? field;

/** A spreadsheet pads a line with empty cells, and may quote the whole of it as one. */
function tidyLine(line: string): string {
  const characters = line.replaceAll(/\s+/g, ' ').split('');
  const end = characters.findLastIndex((character) => !/[ ,;\p{Cc}]/u.test(character)) + 1;
  return unquoted(characters.slice(0, end).join('').trim()).trim();
}

/** The time comes last, so a name may hold the separator. */
function parseLine(line: string, separator: string): Result<OlderUser> {
  if (line.length > LONGEST_LINE) return failure('older-long-line', { most: LONGEST_LINE });
  const cut = line.lastIndexOf(separator);
  if (cut < 0) return failure('older-incomplete-line', { text: excerpt(line) });
  const ms = parseTime(unquoted(line.slice(cut + 1).trim()).normalize('NFKC'));
  if (!ms.ok) return ms;
  const name = tidyName(unquoted(line.slice(0, cut).replace(/ ?[,;]? ?$/, '')));
  return name.ok ? ok({ name: name.value, ms: ms.value }) : name;
}

/** A space, unless a spreadsheet has saved the file and more of its lines make sense with that one's separator. */
function separatorOf(lines: readonly string[]): string {
  const separators = [' ', ';', ','];
  const scores = separators.map((separator) => lines.filter((line) => parseLine(line, separator).ok).length);
  return separators[scores.indexOf(Math.max(...scores))];
}

/** A player who is listed twice keeps their better time. */
export function parseOlderUsers(text: string): Result<OlderUsers> {
  // UTF-8's mark, misread because a later line is in another encoding. Every accent above that line would be wrong too.
  if (text.startsWith('ï»¿')) return failure('older-mixed-encodings');
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, line: tidyLine(line) }))
    .filter(({ line }) => /[^ ,;"]/.test(line));
  if (lines.length > MOST_IMPORT_LINES) return failure('older-too-long', { most: MOST_IMPORT_LINES });

  const separator = separatorOf(lines.map(({ line }) => line));
  const users = new Map<string, OlderUser>();
  const problems: Message[] = [];
  const merges: Message[] = [];
  for (const { number, line } of lines) {
    const parsed = parseLine(line, separator);
    if (!parsed.ok) {
      problems.push(message('at-line', { number, problem: parsed.error }));
      continue;
    }
    const key = nameKey(parsed.value.name);
    const earlier = users.get(key);
    if (earlier) merges.push(message('older-merged', { number, name: parsed.value.name, earlier: earlier.name }));
    if (!earlier || isFaster(parsed.value.ms, earlier.ms)) users.set(key, parsed.value);
  }
  // In a file of another kind, the few lines that seem to make sense do so by chance.
  if (problems.length < 3 * users.size) return ok({ users: [...users.values()], problems, merges });
  return problems.length > 0 ? failure('older-not-a-list', { cause: problems[0] }) : failure('older-empty');
}

/** A best time from the older program, which is shown and never ranked. With no win yet, `ms` is null. */
export const importedTimeSchema = z.strictObject({
  id: idSchema,
  userId: idSchema,
  gameId: gameIdSchema,
  ms: z.int().min(0).nullable(),
});

export type ImportedTime = Readonly<z.infer<typeof importedTimeSchema>>;
