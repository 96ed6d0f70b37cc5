import type { Choices } from '../../games/game.ts';
import { type Level, MASTER_THINKING_MS } from '../../games/levels.ts';
import { mix } from '../../base/random.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { refusal } from '../../base/result.ts';
import type { Pair } from '../../games/seats.ts';
import { newRecord } from '../play/new-record.ts';
import type { GameRecord, Player } from '../play/record.ts';
import { type Day, dayNumber } from '../../base/days.ts';

export const DAILY_GAME_IDS = GAME_IDS.filter((gameId) => games[gameId].dailyChoices);
export const DAILY_LEVEL: Level = 'hard';

/** Keeps the daily deals apart from the small seeds that people type. Changing it would change every day's board. */
const DAILY_SALT = 0xda117;

export interface DailyId {
  readonly gameId: GameId;
  readonly day: Day;
}

const seedOf = (day: Day): number => mix(DAILY_SALT, dayNumber(day));

export const dailyPlayers = (userId: number): Pair<Player> => [
  { kind: 'user', userId },
  { kind: 'computer', strength: { level: DAILY_LEVEL } },
];

/** The record of a day's board before its first move. Only a user's first try is ranked. */
export function dailyRecord({ gameId, day }: DailyId, userId: number, isFirstTry: boolean): GameRecord {
  const choices = games[gameId].dailyChoices;
  if (!choices) throw refusal('no-daily-board', { game: games[gameId].name });
  const wanted = { gameId, choices, players: dailyPlayers(userId), daily: { day, isRepeat: !isFirstTry } };
  return newRecord(wanted, seedOf(day), MASTER_THINKING_MS);
}

/** Undefined for a game that has no daily board. */
export function dailySetup({ gameId, day }: DailyId): Choices | undefined {
  const { dailyChoices, setupSchema } = games[gameId];
  return dailyChoices && setupSchema.parse({ ...dailyChoices, seed: seedOf(day) });
}

/** On a daily board the computer draws its lots from this, so that the same moves get the same replies for everybody. */
export const replySeedAt = (day: Day, ply: number): number => mix(seedOf(day), ply);

export const replySeedOf = ({ day, moves }: GameRecord): number | undefined =>
  day === undefined ? undefined : replySeedAt(day, moves.length);
