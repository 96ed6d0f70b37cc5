import { z } from 'zod';
import { message } from '../../base/message.ts';
import { Random } from '../../base/random.ts';
import { refusal, unwrap } from '../../base/result.ts';
import { orSay, seedSchema, validate, wholeNumber } from '../../base/validate.ts';
import { chooseMoveAs } from '../../games/choose-move.ts';
import { evenStartOf } from '../../games/even-starts.ts';
import type { Game, GameState } from '../../games/game.ts';
import { RUNGS, strengthAt, TOP_RUNG } from '../../games/ladder.ts';
import { LEVELS, MASTER_THINKING_MS, type Strength } from '../../games/levels.ts';
import { playMove, visibleState } from '../../games/play.ts';
import { games } from '../../games/registry.ts';
import { Deadline } from '../../games/search/deadline.ts';
import { deadlineFor, randomSeed } from '../thinking.ts';
import { inEnglish } from '../words.ts';
import { parse } from './parse.ts';
import { msSchema, type Operation, operation, POSITION_FIELDS, positionOf } from './request.ts';
import { review } from './review.ts';

/** Counts the sequences of `depth` moves by the rules themselves. A game that ends sooner counts as one. */
function perft(game: Game, state: GameState, depth: number, deadline: Deadline): number {
  if (depth === 0 || state.turn === null) return 1;
  const moves = game.rules.legalMoves(state);
  if (depth === 1) return moves.length;
  deadline.check();
  return moves.reduce(
    (nodes, move) => nodes + perft(game, unwrap(playMove(game, state, move)).state, depth - 1, deadline),
    0,
  );
}

const SEARCH_MS = 60_000;
const DEEPEST_PERFT = 1000;

/** The state as an engine may have it: concealed, and with a side to move. */
function forEngine(game: Game, state: GameState): GameState {
  if (state.turn === null) throw refusal('game-over');
  return visibleState(game, state);
}

const MOVE_FIELDS = {
  ...POSITION_FIELDS,
  ms: msSchema.default(MASTER_THINKING_MS),
  seed: seedSchema.default(randomSeed),
};

function moveOf(strength: Strength, { ms, seed, ...request }: z.infer<z.ZodObject<typeof MOVE_FIELDS>>): object {
  const thinking = { random: new Random(seed), deadline: deadlineFor(strength, ms) };
  const { game, engine, state } = positionOf(request);
  return { move: chooseMoveAs(strength, engine, game.ladder, forEngine(game, state), thinking) };
}

const moveOfLevel = operation(
  { ...MOVE_FIELDS, level: z.enum(LEVELS, orSay(message('invalid-level', { levels: LEVELS.join(', ') }))) },
  ({ level, ...request }) => moveOf({ level }, request),
);

const moveOfRung = operation(
  { ...MOVE_FIELDS, rung: z.literal(RUNGS, orSay(message('invalid-rung', { most: TOP_RUNG }))) },
  ({ rung, ...request }) => moveOf(strengthAt(games[request.game].ladder, rung), request),
);

/**
 * Every operation, by its `op`. docs/engine-protocol.md describes them. Each is synchronous, because with no display
 * the packaged app cannot turn its event loop.
 */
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

  move(request) {
    if ('level' in request && 'rung' in request) throw refusal('level-and-rung');
    return 'rung' in request ? moveOfRung(request) : moveOfLevel(request);
  },

  solve: operation({ ...POSITION_FIELDS, ms: msSchema.default(SEARCH_MS) }, (request) => {
    const deadline = new Deadline(request.ms);
    const { game, engine, state } = positionOf(request);
    return unwrap(engine.solve(forEngine(game, state), deadline));
  }),

  opening: operation(
    { game: POSITION_FIELDS.game, setup: POSITION_FIELDS.setup, seed: seedSchema.default(randomSeed) },
    ({ game, setup, seed }) => {
      const moves = evenStartOf(game, unwrap(validate(games[game].setupSchema, setup)), seed);
      if (!moves) throw refusal('no-even-start');
      return { moves };
    },
  ),

  parse,
  review,
};
