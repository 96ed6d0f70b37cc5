import { z } from 'zod';
import { parseGameText } from '../../core/transcripts/index.ts';
import type { Game, GameState } from '../../games/game.ts';
import { LEVELS, MASTER_THINKING_MS } from '../../games/levels.ts';
import { visibleState } from '../../games/play.ts';
import { Random } from '../../base/random.ts';
import { Refusal, unwrap } from '../../base/result.ts';
import { Deadline } from '../../games/search/deadline.ts';
import { seedSchema, wholeNumber } from '../../base/validate.ts';
import { deadlineFor, randomSeed } from '../thinking.ts';
import { perft } from './perft.ts';
import { gameSchema, msSchema, type Operation, operation, POSITION_FIELDS, positionOf } from './request.ts';
import { review } from './review.ts';

const SEARCH_MS = 60_000;
const DEEPEST_PERFT = 1000;

/** The state as an engine may have it: concealed, and with a side to move. */
function forEngine(game: Game, state: GameState): GameState {
  if (state.turn === null) throw new Refusal('The game is over.');
  return visibleState(game, state);
}

/** Every operation, by its `op`. docs/engine-protocol.md describes them. */
export const OPERATIONS: Readonly<Record<string, Operation>> = {
  state: operation(POSITION_FIELDS, (request) => {
    const { game, state } = positionOf(request);
    const { turn, scores, winner } = state;
    return { turn, legal: game.rules.legalMoves(state), scores, winner, ...game.notation.diagram(state) };
  }),

  perft: operation(
    { ...POSITION_FIELDS, depth: wholeNumber('"depth"', 0, DEEPEST_PERFT), ms: msSchema.default(SEARCH_MS) },
    (request) => {
      const deadline = new Deadline(request.ms);
      const { game, state } = positionOf(request);
      return { nodes: perft(game, state, request.depth, deadline) };
    },
  ),

  move: operation(
    {
      ...POSITION_FIELDS,
      level: z.enum(LEVELS, { error: `"level" must be one of ${LEVELS.join(', ')}.` }),
      ms: msSchema.default(MASTER_THINKING_MS),
      seed: seedSchema.default(randomSeed),
    },
    ({ level, ms, seed, ...request }) => {
      const thinking = { random: new Random(seed), deadline: deadlineFor(level, ms) };
      const { game, engine, state } = positionOf(request);
      return { move: engine.chooseMove(forEngine(game, state), level, thinking) };
    },
  ),

  solve: operation({ ...POSITION_FIELDS, ms: msSchema.default(SEARCH_MS) }, (request) => {
    const deadline = new Deadline(request.ms);
    const { game, engine, state } = positionOf(request);
    return unwrap(engine.solve(forEngine(game, state), deadline));
  }),

  parse: operation(
    { text: z.string({ error: '"text" must be a string.' }), game: gameSchema.optional() },
    ({ text, game }) => {
      const { gameId, setup, moves } = unwrap(parseGameText(text, game));
      return { game: gameId, setup, moves };
    },
  ),

  review,
};
