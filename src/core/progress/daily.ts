import type { Choices } from '../../games/game.ts';
import { type Level, MASTER_THINKING_MS } from '../../games/levels.ts';
import { mix } from '../../base/random.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { Refusal } from '../../base/result.ts';
import type { Pair } from '../../games/seats.ts';
import { type Performance, performanceOf } from '../leaderboards.ts';
import { newRecord } from '../match/new-record.ts';
import { type GameRecord, type Player, replayRecord } from '../match/record.ts';
import { type Day, dayNumber } from './days.ts';

export const DAILY_GAME_IDS = GAME_IDS.filter((gameId) => games[gameId].dailyChoices);
export const DAILY_LEVEL: Level = 'hard';

/** Keeps the daily deals apart from the small seeds that people type. Changing it would change every day's board. */
const DAILY_SALT = 0xda117;
const PLAYER_SEAT = 0;

export interface DailyId {
  readonly gameId: GameId;
  readonly day: Day;
}

const seedOf = (day: Day): number => mix(DAILY_SALT, dayNumber(day));

export const dailyPlayers = (userId: number): Pair<Player> => [
  { kind: 'user', userId },
  { kind: 'computer', level: DAILY_LEVEL },
];

/** The record of a day's board before its first move. Only a user's first try is ranked. */
export function dailyRecord({ gameId, day }: DailyId, userId: number, isFirstTry: boolean): GameRecord {
  const { dailyChoices: choices, name } = games[gameId];
  if (!choices) throw new Refusal(`${name} has no daily board.`);
  const record = newRecord({ gameId, choices, players: dailyPlayers(userId) }, seedOf(day), MASTER_THINKING_MS);
  return { ...record, day, unranked: isFirstTry ? null : 'daily-repeat' };
}

/** Whether a set-up shows that day's board, however it was come by. */
export function isDailyDeal({ gameId, day }: DailyId, setup: Choices): boolean {
  const { dailyChoices, setupSchema, rules, notation } = games[gameId];
  const drawn = (dealt: Choices): string => notation.diagram(rules.start(dealt)).board.join();
  return (
    dailyChoices !== undefined && drawn(setup) === drawn(setupSchema.parse({ ...dailyChoices, seed: seedOf(day) }))
  );
}

/** On a daily board the computer draws its lots from this, so that the same moves get the same replies for everybody. */
export const replySeedOf = ({ day, moves }: GameRecord): number | undefined =>
  day === undefined ? undefined : mix(seedOf(day), moves.length);

/** What a daily game puts on its day's leaderboard: any ranked result that was played out, a loss too. */
export function dailyPerformanceOf(record: GameRecord): Performance | null {
  if (record.unranked || record.ending?.how !== 'played-out') return null;
  return performanceOf(record, PLAYER_SEAT, replayRecord(record).state.scores);
}
