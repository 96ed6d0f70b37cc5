import { z } from 'zod';
import { excerpt, message } from '../../base/message.ts';
import { likelyMeant } from '../../base/spelling.ts';
import type { Engine } from '../../games/engine.ts';
import { createEngines } from '../../games/engines.ts';
import type { Choices, Game } from '../../games/game.ts';
import { type Replay, replay } from '../../games/play.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { refusal, unwrap } from '../../base/result.ts';
import { orSay, validate } from '../../base/validate.ts';

const LONGEST_MS = 600_000;
/** Far above any real game. It keeps a huge array from being checked item by item. */
const LONGEST_POSITION = 100_000;

/** One set serves every request, so what an engine has proven helps with the next. */
export const engines = createEngines();

export type Request = Readonly<Record<string, unknown>>;

/** Gives the reply to a request, or throws a `Refusal`. */
export type Operation = (request: Request) => object;

const msError = orSay(message('invalid-ms', { most: LONGEST_MS }));
export const msSchema = z.number(msError).min(0, msError).max(LONGEST_MS, msError);

export const gameSchema = z.enum(GAME_IDS, orSay(message('invalid-game', { games: GAME_IDS.join(', ') })));

const movesError = orSay(message('invalid-moves'));

/** The fields that give a position, for `positionOf`. */
export const POSITION_FIELDS = {
  game: gameSchema,
  setup: z.custom<Choices>(isObject, orSay(message('invalid-setup'))).default({}),
  moves: z
    .custom<string[]>((moves) => Array.isArray(moves) && moves.every((move) => typeof move === 'string'), movesError)
    .default([]),
};

export function isObject(value: unknown): value is Request {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An operation that takes `fields`. Any other field is ignored, unless it is a slip for one that is missing. */
export function operation<Fields extends z.ZodRawShape>(
  fields: Fields,
  answer: (request: z.infer<z.ZodObject<Fields>>) => object,
): Operation {
  const schema = z.object(fields);
  return (request) => {
    const missing = Object.keys(fields).filter((field) => !(field in request));
    for (const field of Object.keys(request)) {
      const meant = Object.hasOwn(fields, field) ? null : likelyMeant(field, missing);
      if (meant) throw refusal('field-misspelt', { field: excerpt(field), meant });
    }
    return answer(unwrap(validate(schema, request)));
  };
}

interface Position extends Replay {
  readonly game: Game;
  readonly engine: Engine;
}

export function positionOf(request: { game: GameId; setup: Choices; moves: string[] }): Position {
  if (JSON.stringify([request.setup, request.moves]).length > LONGEST_POSITION) {
    throw refusal('position-too-large', { most: LONGEST_POSITION });
  }
  const game = games[request.game];
  const setup = unwrap(validate(game.setupSchema, request.setup));
  return { game, engine: engines[request.game], ...unwrap(replay(game, setup, request.moves)) };
}
