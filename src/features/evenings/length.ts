// How long an evening takes, and which format fits the time that there is.
import { range } from '../../base/arrays.ts';
import { message, type Message } from '../../base/message.ts';
import { GAME_IDS, type GameId, games } from '../../games/registry.ts';
import { type GameRecord, isPerson, type Player, seatsOfPeople } from '../play/record.ts';
import { MINUTE_MS } from '../play/time-control.ts';
import {
  boardOf,
  type Evening,
  type EveningPlan,
  FEWEST_ENTRANTS,
  FEWEST_ROUNDS,
  type Format,
  hasRoundsLeft,
  isAtTheTable,
  isMatch,
  MATCH_LENGTHS,
  MOST_ROUNDS,
  newEvening,
  resultsOf,
  roundOf,
  gameUnderWay,
} from './evening.ts';
import { knockoutOf } from './knockout.ts';
import { openPairs } from './league.ts';

const MINUTES_BETWEEN_GAMES = 1;
/** Of both players, for what a clock's increments add. */
const USUAL_MOVES = 50;
/** A finer figure would promise too much. */
const ROUNDED_TO_MINUTES = 5;
const LONGEST_IN_MINUTES = 90;
/** How many of the household's games on a board say how long the next will take. */
const SAMPLE = { least: 3, most: 20 };

export interface Length {
  readonly games: number;
  readonly minutes: number;
}

/** The minutes that two of this household take over a game, by its board's id. A board that they hardly know has none. */
export type Pace = Readonly<Partial<Record<GameId, Readonly<Record<string, number>>>>>;

/** Twice the median of what one person took in `records`, which come the latest first. */
export function paceIn(records: readonly GameRecord[]): Pace {
  const whole = records.filter(
    ({ ending, players, startPly, isEvenStart }) =>
      ending?.how === 'played-out' && players.some(isPerson) && (startPly === 0 || isEvenStart),
  );
  function minutesOn(gameId: GameId, board: string): [string, number][] {
    const sample = whole
      .filter((record) => record.gameId === gameId && games[gameId].ranking.variantOf(record.setup) === board)
      .slice(0, SAMPLE.most);
    const times = sample.flatMap(({ players, spentMs }) => seatsOfPeople(players).map((seat) => spentMs[seat]));
    const median = times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
    return sample.length < SAMPLE.least ? [] : [[board, (2 * median) / MINUTE_MS]];
  }
  const paceAt = (gameId: GameId): Record<string, number> =>
    Object.fromEntries(games[gameId].ranking.variants.flatMap(({ id }) => minutesOn(gameId, id)));
  return Object.fromEntries(GAME_IDS.map((gameId) => [gameId, paceAt(gameId)]));
}

function swissGamesLeft(evening: Evening): number {
  const { rounds = 0, entrants } = evening;
  const present = entrants.filter(({ hasLeft }) => !hasLeft);
  const inARound = Math.min(Math.floor(present.length / 2), present.filter(({ player }) => isPerson(player)).length);
  const inThisRound = openPairs(evening).filter((pair) => isAtTheTable(evening, pair)).length;
  // Too few rounds leave several unbeaten.
  const inPlayOff = Math.max(0, Math.ceil(present.length / 2 ** rounds) - 1);
  return (gameUnderWay(evening) ? 1 : 0) + inThisRound + (rounds - roundOf(evening)) * inARound + inPlayOff;
}

function gamesLeft(evening: Evening): number {
  if (hasRoundsLeft(evening)) return swissGamesLeft(evening);
  const pairs = openPairs(evening);
  if (pairs.length === 0) return Math.max(0, knockoutOf(evening).remaining.length - 1);
  if (isMatch(evening)) return evening.bestOf - resultsOf(evening).length;
  return pairs.filter((pair) => isAtTheTable(evening, pair)).length;
}

/** What the room has still to play, if a match goes its full length and nothing has to be replayed. */
export function lengthLeft(evening: Evening, pace: Pace): Length {
  const { gameIds, clock } = evening;
  const allowed = clock ? (clock.baseMs[0] + clock.baseMs[1] + USUAL_MOVES * clock.incrementMs) / MINUTE_MS : Infinity;
  const minutesAt = (gameId: GameId): number =>
    Math.min(allowed, pace[gameId]?.[boardOf(evening, gameId).id] ?? games[gameId].usualMinutes);
  const perGame = gameIds.reduce((sum, gameId) => sum + minutesAt(gameId), 0) / gameIds.length;
  const count = gamesLeft(evening);
  const minutes = count * (perGame + MINUTES_BETWEEN_GAMES);
  return { games: count, minutes: Math.ceil(minutes / ROUNDED_TO_MINUTES) * ROUNDED_TO_MINUTES };
}

/** "6 games, about 40 minutes". Hours come in halves. */
export const lengthInWords = ({ games: count, minutes }: Length): Message =>
  minutes > LONGEST_IN_MINUTES
    ? message('evening-length-in-hours', { games: count, hours: Math.round(minutes / 30) / 2 })
    : message('evening-length', { games: count, minutes });

export type Schedule = Pick<EveningPlan, 'format' | 'bestOf' | 'rounds'>;

/** Every way for so many to play, the fullest first. With more Swiss rounds than half the players, some could not be paired. */
export function schedulesFor(playerCount: number): Schedule[] {
  if (playerCount <= FEWEST_ENTRANTS) return MATCH_LENGTHS.toReversed().map((bestOf) => ({ format: 'league', bestOf }));
  const mostRounds = Math.min(MOST_ROUNDS, Math.floor(playerCount / 2));
  const swiss = range(mostRounds - FEWEST_ROUNDS + 1).map((fewer): Schedule => ({
    format: 'swiss',
    bestOf: 1,
    rounds: mostRounds - fewer,
  }));
  return [{ format: 'league', bestOf: 1 }, ...swiss, { format: 'knockout', bestOf: 1 }];
}

export interface Wishes extends Omit<EveningPlan, keyof Schedule> {
  readonly minutes: number;
  /** Any, unless one is named that so many can play. */
  readonly format?: Format;
}

/** The plan with the most play that fits the time, or else the shortest. */
export function planThatFits(
  { minutes, format, ...played }: Wishes,
  players: readonly Player[],
  pace: Pace,
): EveningPlan {
  const all = schedulesFor(players.length).map((schedule) => ({ ...played, ...schedule }));
  const named = all.filter((plan) => plan.format === format);
  const plans = named.length > 0 ? named : all;
  return (
    plans.find((plan) => lengthLeft(newEvening(plan, players), pace).minutes <= minutes) ?? plans[plans.length - 1]
  );
}
