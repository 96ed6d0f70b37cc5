import { excerpt, type Message, message } from '../../base/message.ts';
import type { Choices } from '../../games/game.ts';
import { playMove } from '../../games/play.ts';
import { type GameId, games } from '../../games/registry.ts';
import { failure, failWith, ok, type Result, unwrap } from '../../base/result.ts';
import type { WrittenMove } from '../../games/transcript.ts';
import { validate } from '../../base/validate.ts';
import type { SharedGame } from '../codes.ts';

/** Fewer moves than this can fit an unusual board by chance. */
const MOVES_THAT_TELL = 6;

/** How written moves fared on one board. */
export interface Fit {
  readonly result: Result<SharedGame>;
  /** How many of them were legal. */
  readonly played: number;
  readonly isOver: boolean;
}

/** Shows the move beside its number, unless the problem quotes it already. */
const atMove = (number: number, move: string, problem: Message): Message =>
  problem.params?.text === undefined
    ? message('at-written-move', { number, move: excerpt(move), problem })
    : message('at-move', { number, problem });

/** Plays written moves, and makes any forced move that they leave out. Errors count the moves as written. */
export function fitMoves(gameId: GameId, choices: Choices, written: readonly WrittenMove[]): Fit {
  const game = games[gameId];
  const setup = validate(game.setupSchema, choices);
  if (!setup.ok) return { result: setup, played: 0, isOver: false };

  let state = game.rules.start(setup.value);
  const moves: string[] = [];
  for (const [played, { move, seat }] of written.entries()) {
    if (state.turn === null && move === game.transcripts?.pass) continue;
    const forced = game.rules.automaticMove?.(state);
    if (forced && forced !== move) {
      state = unwrap(playMove(game, state, forced)).state;
      moves.push(forced);
    }
    const isOutOfTurn = seat !== undefined && state.turn !== null && seat !== state.turn;
    const step = isOutOfTurn ? failure('out-of-turn') : playMove(game, state, move);
    if (!step.ok) return { result: failWith(atMove(played + 1, move, step.error)), played, isOver: false };
    state = step.value.state;
    moves.push(move);
  }
  return { result: ok({ gameId, setup: setup.value, moves }), played: written.length, isOver: state.turn === null };
}

/** Picks the board that was meant, from fits with the usual board first. One on which the game ends is preferred. */
export function likeliestFit(fits: readonly Fit[], boardTitle?: string): Fit {
  const [usual] = fits;
  const rivals = fits.filter(({ played }) => played >= MOVES_THAT_TELL);
  const whole = rivals.filter(({ result }) => result.ok);
  const best = whole.some(({ isOver }) => isOver) ? whole.filter(({ isOver }) => isOver) : whole;
  if (best.length === 1) return best[0];
  if (usual.result.ok) return usual;
  if (best.length === 0) return rivals.reduce((far, fit) => (fit.played > far.played ? fit : far), usual);
  const cause = usual.result.error;
  const result = boardTitle ? failure('board-needs-title', { cause, title: boardTitle }) : usual.result;
  return { ...usual, result };
}
