// A game code is one large number: each digit, in a base of its own, is one choice. Its meaning must never change.
import { type Digit, digitOf, type NextDigit, nextOf } from '../../games/code.ts';
import type { Choices, Game, GameState } from '../../games/game.ts';
import { headStartOf, LARGEST_HEAD_START } from '../../games/head-start.ts';
import { playMove, replay } from '../../games/play.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { SEATS } from '../../games/seats.ts';
import { failure, ok, type Result, unwrap } from '../../base/result.ts';
import { validate } from '../../base/validate.ts';
import { formatCodeText, parseCodeTexts } from './code-text.ts';
import { type GameRecord, stateAfter } from '../play/record.ts';

const TAGS = 16;
/** No game has this tag. A head start follows it, and then the game's own tag. */
const HEAD_START_TAG = 15;

/** A game apart from who played it. With no moves, it is a deal. */
export interface SharedGame {
  readonly gameId: GameId;
  /** Checked by the game's schema. */
  readonly setup: Choices;
  readonly moves: readonly string[];
}

/** It holds the seed, so it leaves main only once the game is over or unranked. */
export const sharedGameOf = ({ gameId, setup, moves }: GameRecord): SharedGame => ({
  gameId,
  setup,
  moves: moves.map(({ move }) => move),
});

/** Sorted, so that a code does not depend on the order in which the rules list moves. */
const optionsIn = (game: Game, state: GameState): string[] => game.rules.legalMoves(state).toSorted();

function headStartDigits(setup: Choices): Digit[] {
  const headStart = headStartOf(setup);
  if (!headStart) return [];
  return [[HEAD_START_TAG, TAGS], digitOf(headStart.seat, SEATS), [headStart.amount - 1, LARGEST_HEAD_START]];
}

export const pack = (digits: readonly Digit[]): bigint =>
  digits.reduceRight((rest, [value, base]) => rest * BigInt(base) + BigInt(value), 0n);

/** Takes a number apart again. */
export class Unpacker {
  #rest: bigint;

  constructor(packed: bigint) {
    this.#rest = packed;
  }

  get isEmpty(): boolean {
    return this.#rest === 0n;
  }

  readonly next: NextDigit = (base) => {
    const value = Number(this.#rest % BigInt(base));
    this.#rest /= BigInt(base);
    return value;
  };
}

/** Throws if a move is illegal. */
export function digitsOfGame({ gameId, setup, moves }: SharedGame): Digit[] {
  const game = games[gameId];
  const played = unwrap(replay(game, setup, moves));
  // Moves count from 1, so the number runs out exactly where they do.
  const moveDigits = moves.map((move, ply): Digit => {
    const options = optionsIn(game, stateAfter(played, ply));
    return [options.indexOf(move) + 1, options.length + 1];
  });
  return [...headStartDigits(setup), [game.code.tag, TAGS], ...game.code.write(setup), ...moveDigits];
}

export const formatCode = (game: SharedGame): string => formatCodeText('PLR', pack(digitsOfGame(game)));

/** A game takes all the digits that are left. */
export function unpackGame(digits: Unpacker): Result<SharedGame> {
  const { next } = digits;
  const first = next(TAGS);
  const headStart = first === HEAD_START_TAG && { seat: nextOf(next, SEATS), amount: next(LARGEST_HEAD_START) + 1 };
  const tag = headStart ? next(TAGS) : first;
  const gameId = GAME_IDS.find((id) => games[id].code.tag === tag);
  if (!gameId) return failure('code-unknown-game');
  const game = games[gameId];
  const setup = validate(game.setupSchema, { ...game.code.read(next), ...(headStart && { headStart }) });
  if (!setup.ok) return failure('code-impossible-board', { cause: setup.error });

  const moves: string[] = [];
  for (let state = game.rules.start(setup.value); !digits.isEmpty;) {
    const options = optionsIn(game, state);
    const chosen = next(options.length + 1);
    if (chosen === 0) return failure('code-damaged');
    moves.push(options[chosen - 1]);
    state = unwrap(playMove(game, state, options[chosen - 1])).state;
  }
  return ok({ gameId, setup: setup.value, moves });
}

/** Reads the code in `text`, whatever stands around it. Null if there is none. */
export function parseCode(text: string): Result<SharedGame> | null {
  let packed: bigint | null = null;
  for (const read of parseCodeTexts('PLR', text)) {
    if (!read.ok) return read;
    if (packed !== null && packed !== read.value) return failure('several-codes');
    packed = read.value;
  }
  return packed === null ? null : unpackGame(new Unpacker(packed));
}
