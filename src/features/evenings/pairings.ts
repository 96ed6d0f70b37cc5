// Who plays whom next, and at what.
import type { GameId } from '../../games/registry.ts';
import type { Pair } from '../../games/seats.ts';
import { isPerson } from '../play/record.ts';
import {
  between,
  type Evening,
  gamesAtTheTable,
  gamesOf,
  isAtTheTable,
  hasRoundsLeft,
  kindOf,
  roundOf,
  type Pairing,
} from './evening.ts';
import { knockoutOf, openTies } from './knockout.ts';
import { openPairs } from './league.ts';
import { seatEvenly, seatInTurn } from './seating.ts';

/** Compares lists of scores, the first that differs deciding, so that the highest sorts first. */
export function highestFirst(first: readonly number[], second: readonly number[]): number {
  const index = first.findIndex((score, each) => score !== second[each]);
  return index < 0 ? 0 : second[index] - first[index];
}

/** Equal items keep their order. */
const sortedByScores = <Item>(items: readonly Item[], scoresOf: (item: Item) => number[]): Item[] =>
  items
    .map((item) => ({ item, scores: scoresOf(item) }))
    .sort((a, b) => highestFirst(a.scores, b.scores))
    .map(({ item }) => item);

/** Of a mix, the game that the two have played least, and then that the room has seen least. */
function gameFor(evening: Evening, pair: Pair<number>): GameId {
  return sortedByScores(evening.gameIds, (gameId) => {
    const played = gamesOf(evening).filter((game) => game.gameId === gameId);
    const own = played.flatMap(({ entrants }) => entrants).filter((entrant) => pair.includes(entrant));
    return [-own.length, -played.length];
  })[0];
}

const sitsOut = (evening: Evening, entrant: number): boolean =>
  evening.entrants[entrant].sitsOutAfter === gamesAtTheTable(evening).length;

/**
 * The person who has waited longest plays next. They meet somebody who has not just played, if they can, and of those
 * the one with the most games left, so that a latecomer catches up.
 */
function inOrderOfNeed(evening: Evening, pairs: readonly Pair<number>[]): Pair<number>[] {
  const seen = gamesAtTheTable(evening);
  const facts = evening.entrants.map(({ player }, entrant) => ({
    isPerson: isPerson(player),
    sitsOut: sitsOut(evening, entrant),
    wait: seen.length - 1 - seen.findLastIndex(({ entrants }) => entrants.includes(entrant)),
    gamesLeft: pairs.filter((pair) => pair.includes(entrant)).length,
  }));
  return sortedByScores(pairs, (pair) => {
    const [one, other] = pair.map((entrant) => facts[entrant]);
    return [
      Number(!one.sitsOut && !other.sitsOut),
      Math.max(...[one, other].map((each) => (each.isPerson ? each.wait : -1))),
      Number(one.wait > 0 && other.wait > 0),
      one.gamesLeft + other.gamesLeft,
      one.wait + other.wait,
    ];
  });
}

/** Every game that could begin now, the most pressing first. */
export function duePairings(evening: Evening): Pairing[] {
  const games = gamesOf(evening);
  const running = games.filter(({ winner }) => winner === null);
  const forPoints = openPairs(evening);
  const open = forPoints.length > 0 ? forPoints : openTies(knockoutOf(evening));
  const pairs = open.filter((pair) => between(running, pair).length === 0);
  const isPlayOff = evening.format !== 'knockout' && forPoints.length === 0;
  const isLeague = kindOf(evening) === 'league' && !isPlayOff;
  const seated = isLeague ? seatEvenly(games, pairs) : pairs.map((pair) => seatInTurn(games, pair));
  return inOrderOfNeed(evening, seated).map((entrants) => ({
    entrants,
    gameId: gameFor(evening, entrants),
    isPlayOff,
    ...(hasRoundsLeft(evening) && { round: roundOf(evening) }),
  }));
}

/** The next game that has a person in it. */
export const nextUp = (evening: Evening): Pairing | null =>
  duePairings(evening).find(({ entrants }) => isAtTheTable(evening, entrants)) ?? null;

/** Those in the next game who could let others go first. */
export function whoMaySitOut(evening: Evening): number[] {
  const due = duePairings(evening).filter(({ entrants }) => isAtTheTable(evening, entrants));
  const playsWithout = (entrant: number): boolean =>
    due.some(({ entrants }) => entrants.every((each) => each !== entrant && !sitsOut(evening, each)));
  return (due.at(0)?.entrants ?? []).filter((each) => isPerson(evening.entrants[each].player) && playsWithout(each));
}
