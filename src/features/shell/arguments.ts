import { parseArgs } from 'node:util';
import { excerpt, type Message, message } from '../../base/message.ts';
import type { Choices } from '../../games/game.ts';
import { type Level, LEVELS } from '../../games/levels.ts';
import { GAME_IDS, type GameId, games, IMPLIED_GAME_ID } from '../../games/registry.ts';
import { failure, failWith, ok, type Result } from '../../base/result.ts';
import { forEachSeat, type Pair, SEATS } from '../../games/seats.ts';
import { validate } from '../../base/validate.ts';
import { likelyMeant } from '../../base/spelling.ts';

type NamedPlayer = 'human' | Level;

/** The game that a command line asks for. */
export interface GameRequest {
  gameId: GameId;
  players: Pair<NamedPlayer>;
  /** Only what was given, so a seed in here is one that the player chose. */
  choices: Choices;
}

const DEFAULT_PLAYERS: Pair<NamedPlayer> = ['human', 'easy'];
const PLAYERS = new Map<string, NamedPlayer>([
  ['human', 'human'],
  ...LEVELS.map((level) => [level, level] as const),
  ['strategy1', 'easy'],
]);

/** What is meant as a file, even if there is none. */
const PATH = /[/\\]|\.[a-z]\w*$/i;

const GAME_OPTIONS = GAME_IDS.flatMap((id) => Object.keys(games[id].launchOptions));
const OPTIONS_WITH_VALUES = [...GAME_OPTIONS, 'language'];
const OUR_OPTIONS = [...OPTIONS_WITH_VALUES, 'help', 'version'];

const gameTaking = (option: string): GameId | undefined =>
  GAME_IDS.find((id) => Object.hasOwn(games[id].launchOptions, option));

interface SortedArguments {
  readonly words: string[];
  readonly choices: Choices;
  readonly warnings: Message[];
}

/** Chromium and Node have hundreds of switches, so one that is unknown here is left to them. */
function sortArguments(args: readonly string[]): Result<SortedArguments> {
  const options = Object.fromEntries(OPTIONS_WITH_VALUES.map((name) => [name, { type: 'string' } as const]));
  const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const choices: Record<string, string | number> = {};
  const warnings: Message[] = [];
  const strayValues = new Set<number>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (GAME_OPTIONS.includes(token.name)) {
      if (!token.value || token.value.startsWith('--')) return failure('option-needs-value', { option: token.rawName });
      choices[token.name] = /^\d+$/.test(token.value) ? Number(token.value) : token.value.toLowerCase();
      continue;
    }
    const meant = OUR_OPTIONS.includes(token.name) ? null : likelyMeant(token.name, OUR_OPTIONS);
    if (meant === null) continue;
    warnings.push(message('option-misspelt', { option: token.rawName, meant }));
    if (OPTIONS_WITH_VALUES.includes(meant) && !token.inlineValue) strayValues.add(token.index + 1);
  }
  const kept = tokens.filter(({ kind }) => kind === 'positional').map(({ index }) => !strayValues.has(index));
  return ok({ words: positionals.filter((word, index) => kept[index] && word !== ''), choices, warnings });
}

function warnOfPlayer(word: string, fallback: NamedPlayer): Message {
  const meant = likelyMeant(word, [...PLAYERS.keys(), ...GAME_IDS]);
  const params = { text: excerpt(word), fallback };
  if (meant) return message('player-misspelt', { ...params, meant });
  return message('player-unknown', { ...params, players: [...PLAYERS.keys()].join(', ') });
}

function findFault(gameId: GameId, choices: Choices): Message | null {
  const game = games[gameId];
  for (const option of Object.keys(choices)) {
    const owner = gameTaking(option);
    if (owner && !Object.hasOwn(game.launchOptions, option)) {
      return message('option-of-other-game', { option, owner: games[owner].name, game: game.name });
    }
  }
  const setup = validate(game.setupSchema, choices);
  return setup.ok ? null : setup.error;
}

/** Reads `[GAME] [PLAYER1] [PLAYER2] [options]`, or `FILE`. The request is null if none of the first is there. */
export function parseGameArguments(
  args: readonly string[],
  isFile: (word: string) => boolean = () => false,
): Result<{ request: GameRequest | null; file?: string; warnings: Message[] }> {
  const sorted = sortArguments(args);
  if (!sorted.ok) return sorted;
  const { words, choices, warnings } = sorted.value;

  const isOurWord = (word: string): boolean =>
    PLAYERS.has(word.toLowerCase()) || Object.hasOwn(games, word.toLowerCase());
  const file = words.find((word) => PATH.test(word) || (!isOurWord(word) && isFile(word)));
  if (file !== undefined) {
    const isAlone = words.length === 1 && Object.keys(choices).length === 0;
    return isAlone
      ? ok({ request: null, file, warnings })
      : failure('file-argument-not-alone', { text: excerpt(file) });
  }

  const named = GAME_IDS.find((id) => id === words.at(0)?.toLowerCase());
  const seated = named ? words.slice(1) : words;
  const gameId = named ?? (seated.length > 0 ? IMPLIED_GAME_ID : Object.keys(choices).map(gameTaking).at(0));
  if (!gameId) return ok({ request: null, warnings });

  if (seated.length > SEATS.length) {
    if (named) return failure('too-many-players', { text: excerpt(seated[SEATS.length]) });
    return failure('game-argument-unknown', { text: excerpt(words[0]), games: GAME_IDS.join(', ') });
  }
  const misplaced = seated.find((word) => Object.hasOwn(games, word.toLowerCase()));
  if (misplaced) return failure('game-argument-misplaced', { text: excerpt(misplaced) });
  const fault = findFault(gameId, choices);
  if (fault) return failWith(fault);

  const players = forEachSeat((seat) => {
    const word = seated.at(seat) ?? DEFAULT_PLAYERS[seat];
    const player = PLAYERS.get(word.toLowerCase());
    if (!player) warnings.push(warnOfPlayer(word, DEFAULT_PLAYERS[seat]));
    return player ?? DEFAULT_PLAYERS[seat];
  });
  return ok({ request: { gameId, players, choices }, warnings });
}
