// The games that Othello Quest and Egaroucid save as JSON.
import { z } from 'zod';
import { range } from '../../../base/arrays.ts';
import { failure, ok, type Result } from '../../../base/result.ts';
import type { Found, WrittenGame } from '../../transcript.ts';
import { PASS } from '../rules.ts';
import { startFrom } from './board-string.ts';

const OPENS_AS_JSON = /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/;
/** 64 bits are too many for a number, so a mask is parsed as a string. */
const MASK = /("board_(?:player|opponent)"\s*:\s*)(-?\d{1,20})(?![\d.e])/g;

const questSchema = z.object({
  gtype: z.string(),
  created: z.string().optional(),
  players: z.array(z.object({ name: z.string() })),
  position: z.object({
    startPos: z
      .string()
      .regex(/^(?:[a-h][1-8])*$/i)
      .nullish(),
    moves: z.array(z.object({ m: z.string().optional() })),
  }),
});

const egaroucidSchema = z.looseObject({
  black_player: z.string(),
  white_player: z.string(),
  black_discs: z.number().default(-1),
  white_discs: z.number().default(-1),
  date: z.string().optional(),
  memo: z.string().optional(),
});
const mask = z.coerce.bigint();
const positionsSchema = z
  .array(z.object({ board_player: mask, board_opponent: mask, player: z.literal([0, 1]), policy: z.int() }))
  .min(1);

/** An ending such as "LOSE:RESIGN" does not say whose loss it is, so there is no result. */
function readQuest({ gtype, created, players, position }: z.infer<typeof questSchema>): Result<WrittenGame> {
  if (!gtype.startsWith('reversi')) return failure('json-unknown');
  const given = position.startPos?.match(/../g) ?? [];
  const moves = [...given, ...position.moves.flatMap(({ m }) => m ?? [])];
  return ok({
    choices: { size: 8 },
    moves: moves.map((move) => ({ move: move === '-' ? PASS : move.toLowerCase() })),
    names: players.map(({ name }) => name),
    date: created,
    startPly: given.length,
  });
}

/** Each position is under its number of discs. Its masks and the move that led to it count cells from h8. */
function readEgaroucid(saved: z.infer<typeof egaroucidSchema>): Result<WrittenGame> {
  const positions = positionsSchema.safeParse(range(65).flatMap((discs) => saved[discs] ?? []));
  if (!positions.success) return failure('json-damaged');
  const [{ board_player: own, board_opponent: other, player }, ...later] = positions.data;
  const holds = (bits: bigint, cell: number): boolean => ((bits >> BigInt(63 - cell)) & 1n) === 1n;
  const cells = range(64).map((cell) => (holds(own, cell) ? 'XO'[player] : holds(other, cell) ? 'OX'[player] : '_'));
  return ok({
    choices: startFrom(cells.join(''), player),
    moves: later.map(({ policy }) => ({ move: `${'hgfedcba'.charAt(policy % 8)}${8 - Math.floor(policy / 8)}` })),
    names: [saved.black_player, saved.white_player],
    date: saved.date,
    comment: saved.memo,
    lead: saved.black_discs < 0 ? undefined : saved.black_discs - saved.white_discs,
  });
}

function readGame(value: unknown): Result<WrittenGame> {
  const quest = questSchema.safeParse(value);
  if (quest.success) return readQuest(quest.data);
  const saved = egaroucidSchema.safeParse(value);
  return saved.success ? readEgaroucid(saved.data) : failure('json-unknown');
}

export function readJson(text: string): Found<WrittenGame>[] | null {
  if (!OPENS_AS_JSON.test(text)) return null;
  try {
    return [JSON.parse(text.replaceAll(MASK, '$1"$2"')) as unknown].flat().map((value) => () => readGame(value));
  } catch {
    return [() => failure('json-damaged')];
  }
}
