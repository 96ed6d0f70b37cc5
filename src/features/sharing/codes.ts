// A game code is one large number: each digit, in a base of its own, is one choice. Its meaning must never change.
import { type Digit, digitOf, type NextDigit, nextOf } from '../../games/code.ts';
import type { Choices, Game, GameState } from '../../games/game.ts';
import { headStartOf, LARGEST_HEAD_START } from '../../games/head-start.ts';
import { playMove, replay } from '../../games/play.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { SEATS } from '../../games/seats.ts';
import { failure, ok, type Result, unwrap } from '../../base/result.ts';
import { validate } from '../../base/validate.ts';
import { formatCodeText, parseCodeText } from './code-text.ts';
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

/** Throws if a move is illegal. */
export function formatCode({ gameId, setup, moves }: SharedGame): string {
  const game = games[gameId];
  const played = unwrap(replay(game, setup, moves));
  // Moves count from 1, so the number runs out exactly where they do.
  const moveDigits = moves.map((move, ply): Digit => {
    const options = optionsIn(game, stateAfter(played, ply));
    return [options.indexOf(move) + 1, options.length + 1];
  });
  const digits: Digit[] = [...headStartDigits(setup), [game.code.tag, TAGS], ...game.code.write(setup), ...moveDigits];
  return formatCodeText(digits.reduceRight((rest, [value, base]) => rest * BigInt(base) + BigInt(value), 0n));
}

function unpack(packed: bigint): Result<SharedGame> {
  let rest = packed;
  const next: NextDigit = (base) => {
    const value = Number(rest % BigInt(base));
    rest /= BigInt(base);
    return value;
  };

  const first = next(TAGS);
  const headStart = first === HEAD_START_TAG && { seat: nextOf(next, SEATS), amount: next(LARGEST_HEAD_START) + 1 };
  const tag = headStart ? next(TAGS) : first;
  const gameId = GAME_IDS.find((id) => games[id].code.tag === tag);
  if (!gameId) return failure('code-unknown-game');
  const game = games[gameId];
  const setup = validate(game.setupSchema, { ...game.code.read(next), ...(headStart && { headStart }) });
  if (!setup.ok) return failure('code-impossible-board', { cause: setup.error });

  const moves: string[] = [];
  for (let state = game.rules.start(setup.value); rest > 0n;) {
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
  const packed = parseCodeText(text);
  return packed?.ok ? unpack(packed.value) : packed;
}
