import { z } from 'zod';
import { message } from '../../base/message.ts';
import type { Game, GameState } from '../../games/game.ts';
import { LEVELS, MASTER_THINKING_MS } from '../../games/levels.ts';
import { visibleState } from '../../games/play.ts';
import { Random } from '../../base/random.ts';
import { refusal, unwrap } from '../../base/result.ts';
import { Deadline } from '../../games/search/deadline.ts';
import { orSay, seedSchema, wholeNumber } from '../../base/validate.ts';
import { deadlineFor, randomSeed } from '../thinking.ts';
import { inEnglish } from '../words.ts';
import { parse } from './parse.ts';
import { perft } from './perft.ts';
import { msSchema, type Operation, operation, POSITION_FIELDS, positionOf } from './request.ts';
import { review } from './review.ts';

const SEARCH_MS = 60_000;
const DEEPEST_PERFT = 1000;

/** The state as an engine may have it: concealed, and with a side to move. */
function forEngine(game: Game, state: GameState): GameState {
  if (state.turn === null) throw refusal('game-over');
  return visibleState(game, state);
}

/** Every operation, by its `op`. docs/engine-protocol.md describes them. */
export const OPERATIONS: Readonly<Record<string, Operation>> = {
  state: operation(POSITION_FIELDS, (request) => {
    const { game, state } = positionOf(request);
    const { turn, scores, winner } = state;
    const { legend = [], ...diagram } = game.notation.diagram(state);
    const text = legend.length > 0 ? `${diagram.text}\n${legend.map(inEnglish).join(', ')}` : diagram.text;
    return { turn, legal: game.rules.legalMoves(state), scores, winner, ...diagram, text };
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
      level: z.enum(LEVELS, orSay(message('invalid-level', { levels: LEVELS.join(', ') }))),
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

  parse,
  review,
};
