// What is kept of an evening. Its games' results are kept with the games, and all else follows.
import { z } from 'zod';
import { GAME_IDS, games } from '../../games/registry.ts';
import type { Pair } from '../../games/seats.ts';
import { gameIdSchema, idSchema, playerSchema, timeControlSchema } from '../schemas.ts';
import {
  FEWEST_ENTRANTS,
  FEWEST_ROUNDS,
  FORMATS,
  MATCH_LENGTHS,
  MOST_ENTRANTS,
  MOST_ROUNDS,
  type Evening,
  type EveningGame,
  type Walkover,
} from './evening.ts';

export interface StoredEvening extends Omit<Evening, 'meetings'> {
  readonly id: number;
  /** Who started it. */
  readonly hostId: number | null;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  readonly meetings: readonly (Omit<EveningGame, 'gameId' | 'winner'> | Walkover)[];
  /** Only of an evening that was ended early, or under other rules. Any other champion follows from the meetings. */
  readonly declaredChampion: number | null;
}

/** With its games' results filled in. */
export type SavedEvening = Omit<StoredEvening, 'meetings'> & Evening;

export const entrantNumberSchema = z.int().min(0).lt(MOST_ENTRANTS);

export const pairSchema: z.ZodType<Pair<number>, Pair<number>> = z
  .tuple([entrantNumberSchema, entrantNumberSchema])
  .refine(([first, second]) => first !== second);

const boardsSchema = z
  .partialRecord(gameIdSchema, z.string())
  .refine((boards) =>
    GAME_IDS.every(
      (gameId) => !(gameId in boards) || games[gameId].ranking.variants.some(({ id }) => id === boards[gameId]),
    ),
  );

export const planShape = {
  format: z.enum(FORMATS),
  bestOf: z.literal<readonly number[]>(MATCH_LENGTHS),
  rounds: z.int().min(FEWEST_ROUNDS).max(MOST_ROUNDS).optional(),
  gameIds: z.array(gameIdSchema).min(1).max(GAME_IDS.length),
  boards: boardsSchema.optional(),
  clock: timeControlSchema.optional(),
  hasEvenStarts: z.boolean().optional(),
};

const roundSchema = z
  .int()
  .min(1)
  .max(MOST_ROUNDS + 1);
const meetingShape = { entrants: pairSchema, isPlayOff: z.boolean(), round: roundSchema.optional() };

export const storedEveningSchema: z.ZodType<StoredEvening> = z
  .strictObject({
    id: idSchema,
    hostId: idSchema.nullable(),
    startedAt: z.int(),
    ...planShape,
    entrants: z
      .array(
        z.strictObject({
          player: playerSchema,
          hasLeft: z.boolean(),
          sitsOutAfter: z.int().min(0).nullable(),
          hadBye: z.boolean().optional(),
        }),
      )
      .min(FEWEST_ENTRANTS)
      .max(MOST_ENTRANTS),
    meetings: z.array(
      z.discriminatedUnion('kind', [
        z.strictObject({ kind: z.literal('game'), savedId: idSchema, ...meetingShape }),
        z.strictObject({ kind: z.literal('walkover'), ...meetingShape }),
      ]),
    ),
    round: roundSchema.optional(),
    declaredChampion: entrantNumberSchema.nullable(),
  })
  .refine(({ entrants, meetings, declaredChampion }) =>
    [declaredChampion ?? 0, ...meetings.flatMap((meeting) => meeting.entrants)].every((each) => each < entrants.length),
  );

export const toStored = (evening: SavedEvening): StoredEvening => ({
  ...evening,
  meetings: evening.meetings.map((meeting) => {
    if (meeting.kind === 'walkover') return meeting;
    const { gameId: _gameId, winner: _winner, ...stored } = meeting;
    return stored;
  }),
});
