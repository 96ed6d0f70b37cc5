import { z } from 'zod';
import { dayAt } from '../../base/days.ts';
import { message, type Message } from '../../base/message.ts';
import type { Choices, Name } from '../../games/game.ts';
import type { Strength } from '../../games/levels.ts';
import { type GameId, games } from '../../games/registry.ts';
import { forEachSeat, type Pair, type Seat, type Winner } from '../../games/seats.ts';
import type { FinishedGame } from '../history/calls.ts';
import { characterOf, nameOfCharacter } from '../ladder/cast.ts';
import type { SeatView } from '../play/match-view.ts';
import { timeControlTags } from '../play/time-control.ts';
import { choicesSchema, gameIdSchema, idSchema, instantSchema, moveSchema, strengthSchema } from '../schemas.ts';
import type { SharedGame } from '../sharing/codes.ts';
import {
  type GameTree,
  isWellFormed,
  LONGEST_COMMENT,
  LONGEST_GLYPHS,
  mainLine,
  MOST_TREE_MOVES,
  treeOf,
} from './game-tree.ts';

export const LONGEST_DETAIL = 200;
export const MOST_TAGS = 50;

/** What a file says about a game, beside its moves. Each is null where it does not say. */
export interface GameDetails {
  /** By seat. They are only text, and stand for no user. */
  readonly names: Pair<string | null>;
  /** Of a game that was played here: who sat where `names` has none. Each language has its own words for them. */
  readonly unnamed?: Pair<Strength | 'guest' | null>;
  /** The tournament, or a title. */
  readonly event: string | null;
  /** "2024-12-25", "2024-12" or "2024". */
  readonly date: string | null;
  /** Of the main line. It is as it was written, so it may be that of a game that was resigned. */
  readonly winner: Winner | null;
  /** Its other PGN headers, such as Site or a Date that cannot be read, to be written again. */
  readonly tags?: [name: string, value: string][];
}

/** A game as files hold it and as it is studied. */
export interface AnnotatedGame extends GameDetails {
  readonly gameId: GameId;
  /** Checked by the game's schema. */
  readonly setup: Choices;
  readonly tree: GameTree;
  /** How many of the first moves were given, and not played. */
  readonly startPly: number;
  /** Of a game from outside: where the user says that they sat. It then counts in what they should work on. */
  readonly ownSeat?: Seat;
}

const comment = z.string().min(1).max(LONGEST_COMMENT).optional();
const detail = z.string().max(LONGEST_DETAIL).nullable();
const unnamedSchema = z.union([strengthSchema, z.literal('guest')]).nullable();
const glyphs = z
  .string()
  .max(LONGEST_GLYPHS)
  .regex(/^[!?$\d ]+$/)
  .optional();
const nodeSchema = z.strictObject({ ply: z.int(), move: moveSchema, glyphs, comment });
const tagSchema = z.tuple([z.string().regex(/^[a-z]\w{0,30}$/i), z.string().max(LONGEST_DETAIL)]);

/** Checks the shape. The game's own schema checks the set-up, and `replayTree` the moves. */
export const annotatedGameSchema: z.ZodType<AnnotatedGame, AnnotatedGame> = z.strictObject({
  gameId: gameIdSchema,
  setup: choicesSchema,
  tree: z.strictObject({ comment, nodes: z.array(nodeSchema).max(MOST_TREE_MOVES) }).refine(isWellFormed),
  startPly: z.int().min(0).max(MOST_TREE_MOVES),
  ownSeat: z.literal([0, 1]).optional(),
  names: z.tuple([detail, detail]),
  unnamed: z.tuple([unnamedSchema, unnamedSchema]).optional(),
  event: detail,
  date: z
    .string()
    .regex(/^\d{4}(?:-\d\d){0,2}$/)
    .nullable(),
  winner: z.literal([0, 1, 'draw']).nullable(),
  tags: z.array(tagSchema).max(MOST_TAGS).optional(),
});

const NO_DETAILS: GameDetails = { names: [null, null], event: null, date: null, winner: null };

export const annotatedGameOf = ({
  gameId,
  setup,
  moves,
  startPly = 0,
}: SharedGame & { startPly?: number }): AnnotatedGame => ({
  ...NO_DETAILS,
  gameId,
  setup,
  tree: treeOf(moves),
  startPly,
});

export const mainGameOf = ({ gameId, setup, tree }: AnnotatedGame): SharedGame => ({
  gameId,
  setup,
  moves: mainLine(tree),
});

export function playersAt(seats: Pair<SeatView>): Pick<GameDetails, 'names' | 'unnamed'> {
  const names = forEachSeat((seat) => {
    const { name } = seats[seat];
    return typeof name === 'string' ? name : null;
  });
  const unnamed = forEachSeat((seat) => {
    const { player } = seats[seat];
    if (names[seat] !== null) return null;
    return player.kind === 'computer' ? player.strength : 'guest';
  });
  return { names, unnamed };
}

/** What PGN calls the two seats. */
const sideTagsOf = (gameId: GameId): Pair<string> =>
  games[gameId].sideNames ? ['Black', 'White'] : ['White', 'Black'];

export function annotatedGameOfFinished(finished: Omit<FinishedGame, 'review'>): AnnotatedGame {
  const { game, seats, ending, finishedAt, startPly, timing } = finished;
  const tags = timing && { tags: timeControlTags(timing.clock, sideTagsOf(game.gameId)) };
  return {
    ...annotatedGameOf(game),
    ...playersAt(seats),
    date: dayAt(finishedAt),
    winner: ending.winner,
    startPly,
    ...tags,
  };
}

/** What to call each player, where that is known. Two alike are told apart by a number. */
export function namesIn(
  { gameId, names, unnamed = [null, null] }: GameDetails & { readonly gameId: GameId },
  nameOfComputer = (strength: Strength): Message => nameOfCharacter(characterOf(gameId, strength)),
): Pair<Name | null> {
  const areAlike = JSON.stringify(unnamed[0]) === JSON.stringify(unnamed[1]);
  return forEachSeat((seat) => {
    const player = unnamed[seat];
    if (player === null) return names[seat];
    const name = player === 'guest' ? message('guest') : nameOfComputer(player);
    return areAlike ? message('numbered-player', { name, number: seat + 1 }) : name;
  });
}

export const storedStudySchema = z.strictObject({
  id: idSchema,
  userId: idSchema,
  /** The finished game that it is the study of, if any. */
  savedId: idSchema.nullable(),
  game: annotatedGameSchema,
  updatedAt: instantSchema,
});

export type StoredStudy = Readonly<z.infer<typeof storedStudySchema>>;
