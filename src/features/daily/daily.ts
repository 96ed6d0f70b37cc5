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

/** Earlier days keep the boards that they had before there were fair deals. */
const FIRST_FAIR_DAY: Day = '2026-12-26';

export interface DailyId {
  readonly gameId: GameId;
  readonly day: Day;
}

/** A day's board. A release without fair deals may have dealt it already, and then it stays as it was dealt. */
export interface DailyDeal extends DailyId {
  readonly wasDealtUnscreened?: boolean;
}

const seedOf = (day: Day): number => mix(DAILY_SALT, dayNumber(day));

export const dailyPlayers = (userId: number): Pair<Player> => [
  { kind: 'user', userId },
  { kind: 'computer', strength: { level: DAILY_LEVEL } },
];

function choicesOf({ gameId, day, wasDealtUnscreened }: DailyDeal): Choices | undefined {
  const { dailyChoices, ranking } = games[gameId];
  const isFair = day >= FIRST_FAIR_DAY && !wasDealtUnscreened;
  return dailyChoices && { ...dailyChoices, ...(isFair && ranking.fairDeals?.choices) };
}

/** The record of a day's board before its first move. Only a user's first try is ranked. */
export function dailyRecord(deal: DailyDeal, userId: number, isFirstTry: boolean): GameRecord {
  const { gameId, day } = deal;
  const choices = choicesOf(deal);
  if (!choices) throw refusal('no-daily-board', { game: games[gameId].name });
  const wanted = { gameId, choices, players: dailyPlayers(userId), daily: { day, isRepeat: !isFirstTry } };
  return newRecord(wanted, seedOf(day), MASTER_THINKING_MS);
}

/** Whether a set-up shows that day's board, however it was come by. */
export function isDailyDeal(deal: DailyDeal, setup: Choices): boolean {
  const { setupSchema, rules, positionKey } = games[deal.gameId];
  const keyOf = (dealt: Choices): string => positionKey(rules.start(dealt));
  const choices = choicesOf(deal);
  return choices !== undefined && keyOf(setup) === keyOf(setupSchema.parse({ ...choices, seed: seedOf(deal.day) }));
}

/** On a daily board the computer draws its lots from this, so that the same moves get the same replies for everybody. */
export const replySeedAt = (day: Day, ply: number): number => mix(seedOf(day), ply);

export const replySeedOf = ({ day, moves }: GameRecord): number | undefined =>
  day === undefined ? undefined : replySeedAt(day, moves.length);
