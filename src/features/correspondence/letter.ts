// What one player sends the other: the whole game so far, so that no letter needs an earlier one.
// docs/game-codes.md has the format, whose meaning must never change.
import { range } from '../../base/arrays.ts';
import { message, type Message } from '../../base/message.ts';
import { failure, ok, type Result, unwrap } from '../../base/result.ts';
import { type Digit, digitOf, type NextDigit, nextOf } from '../../games/code.ts';
import { replay } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import { opponentOf, type Pair, type Seat, SEATS, type Winner } from '../../games/seats.ts';
import { tidyName } from '../accounts/names.ts';
import { formatCodeText, parseCodeTexts } from '../sharing/code-text.ts';
import { digitsOfGame, pack, type SharedGame, Unpacker, unpackGame } from '../sharing/codes.ts';

const KEYS = 2 ** 32;
/** More than the bytes of the longest name. */
const NAME_LENGTHS = 2048;
/** A mail may quote many, and each is played through. */
const MOST_LETTERS = 100;
/** Chats keep this where they trim spaces. It is about half as wide as a cell. */
const HALF_CELL = '\u2002';

export interface Letter {
  /** The same on both computers, for the whole game. */
  readonly key: number;
  readonly from: Seat;
  readonly names: Pair<string>;
  readonly game: SharedGame;
  /** Whether its sender gives the game up. */
  readonly resigns: boolean;
}

function digitsOfName(name: string): Digit[] {
  const bytes = new TextEncoder().encode(name);
  return [[bytes.length, NAME_LENGTHS], ...Array.from(bytes, (byte): Digit => [byte, 256])];
}

const nextName = (next: NextDigit): Result<string> =>
  tidyName(new TextDecoder().decode(Uint8Array.from(range(next(NAME_LENGTHS)), () => next(256))));

export function formatLetterCode({ key, from, names, game, resigns }: Letter): string {
  const heading: Digit[] = [[key, KEYS], digitOf(from, SEATS), [Number(resigns), 2], ...names.flatMap(digitsOfName)];
  return formatCodeText('PLM', pack([...heading, ...digitsOfGame(game)]));
}

function unpackLetter(packed: bigint): Result<Letter> {
  const digits = new Unpacker(packed);
  const { next } = digits;
  const [key, from, resigns, first, second] = [
    next(KEYS),
    nextOf(next, SEATS),
    next(2) === 1,
    nextName(next),
    nextName(next),
  ];
  if (!first.ok || !second.ok) return failure('code-damaged');
  const game = unpackGame(digits);
  return game.ok ? ok({ key, from, resigns, names: [first.value, second.value], game: game.value }) : game;
}

export const holdsLetter = (text: string): boolean => !parseCodeTexts('PLM', text).next().done;

/** Every letter in `text`, whatever stands around them. */
export const parseLetters = (text: string): Result<Letter>[] =>
  [...parseCodeTexts('PLM', text)].slice(0, MOST_LETTERS).map((read) => (read.ok ? unpackLetter(read.value) : read));

function newsOf({ from, names, resigns }: Letter, winner: Winner | null): Message {
  if (resigns) return message('letter-resigns', { name: names[from] });
  if (winner === null) return message('letter-your-move', { name: names[opponentOf(from)] });
  return winner === 'draw' ? message('letter-draw') : message('letter-won', { name: names[winner] });
}

/** A line of words, a picture of the board, and the code. */
export function letterInWords(letter: Letter): Message {
  const { gameId, setup, moves } = letter.game;
  const { notation, keepsScore } = games[gameId];
  const { state } = unwrap(replay(games[gameId], setup, moves));
  const { board } = notation.diagram(state);
  const width = Math.max(...board.map(({ length }) => length));
  const rows = board.map(
    (row) => HALF_CELL.repeat(width - row.length) + row.replaceAll(/./g, (cell) => notation.emoji[cell]),
  );
  const [first, second] = SEATS.map((seat) => letter.names[seat] + (keepsScore ? ` ${state.scores[seat]}` : ''));
  return message('letter', {
    game: notation.nameOf(setup),
    first,
    second,
    news: newsOf(letter, state.winner),
    picture: rows.join('\n'),
    code: formatLetterCode(letter),
  });
}
