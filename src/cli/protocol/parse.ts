import { z } from 'zod';
import { message } from '../../base/message.ts';
import { refusal, unwrap } from '../../base/result.ts';
import { orSay } from '../../base/validate.ts';
import type { AnnotatedGame } from '../../features/studies/annotated-game.ts';
import { mainLine } from '../../features/studies/game-tree.ts';
import { findGames, findGamesInFile, type FoundGames, onlyGame } from '../../features/game-files/index.ts';
import { playFound } from '../../features/game-files/readings.ts';
import type { GameId } from '../../games/registry.ts';
import { gameSchema, operation } from './request.ts';

const base64Error = orSay(message('invalid-base64'));

const FIELDS = {
  text: z.string(orSay(message('invalid-text'))).optional(),
  base64: z
    .string(base64Error)
    .refine((text) => !/[^\w\s+/=-]/.test(text), base64Error)
    .optional(),
  game: gameSchema.optional(),
  all: z.boolean().default(false),
};

function find(text?: string, base64?: string, gameId?: GameId): FoundGames {
  if (text !== undefined && base64 !== undefined) throw refusal('text-and-base64');
  if (base64 !== undefined) return findGamesInFile(Buffer.from(base64, 'base64'), () => null, gameId);
  if (text === undefined) throw refusal('invalid-text');
  return findGames(text, gameId);
}

/** A position for the other operations, with whatever else the text said. */
function replyFor({ gameId, setup, tree, names, event, date, winner, startPly, tags }: AnnotatedGame): object {
  const moves = mainLine(tree);
  const isAnnotated =
    moves.length < tree.nodes.length || tree.comment || tree.nodes.some(({ comment, glyphs }) => comment ?? glyphs);
  return {
    game: gameId,
    setup,
    moves,
    ...(names.some(Boolean) && { names }),
    ...(event && { event }),
    ...(date && { date }),
    ...(winner !== null && { winner }),
    ...(startPly > 0 && { startPly }),
    ...(tags && { tags: Object.fromEntries(tags) }),
    ...(isAnnotated && { tree }),
  };
}

export const parse = operation(FIELDS, ({ text, base64, game, all }) => {
  const found = find(text, base64, game);
  if (!all) return replyFor(unwrap(onlyGame(found)));
  const games = unwrap(found).map((read, index, { length }) => {
    const each = playFound(read);
    if (!each.ok && length > 1) throw refusal('at-game', { number: index + 1, problem: each.error });
    return replyFor(unwrap(each));
  });
  return { games };
});
