// Evenings that are played by their rules alone.
import { expect } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { Random } from '../../../../src/base/random.ts';
import {
  isOpenToJoin,
  MOST_ENTRANTS,
  newEntrant,
  newEvening,
  withEntrant,
  withMeetings,
} from '../../../../src/features/evenings/evening.ts';
import { afterLeaving, settled } from '../../../../src/features/evenings/league.ts';
import { duePairings } from '../../../../src/features/evenings/pairings.ts';
import { championOf } from '../../../../src/features/evenings/standings.ts';
import { GAME_IDS } from '../../../../src/games/registry.ts';

export const PERSON = { kind: 'guest' };
const COMPUTER = { kind: 'computer', strength: { level: 'easy' } };

export const eveningOf = (count, plan = {}) =>
  newEvening(
    { format: 'league', bestOf: 1, gameIds: GAME_IDS, ...plan },
    range(count).map(() => PERSON),
  );

export const lowerNumberWins = ({ entrants }) => (entrants[0] < entrants[1] ? 0 : 1);

export const withResult = (evening, pairing, winner) =>
  settled(withMeetings(evening, [{ ...pairing, kind: 'game', savedId: 1 + evening.meetings.length, winner }]));

/** Plays to the champion. `beforeGame` may change the evening. */
export function playOut(start, winnerOf, beforeGame = (evening) => evening) {
  for (let evening = start; evening.meetings.length < 400;) {
    evening = beforeGame(evening);
    const [pairing] = duePairings(evening);
    if (!pairing) return evening;
    evening = withResult(evening, pairing, winnerOf(pairing, evening));
  }
  throw new Error('The evening never ends.');
}

/** People and computers join, leave and draw by chance. `see` is given the evening after each change. */
export function playByChance(start, seed, { mayReturn = false, see = (_evening) => {}, most = 12 } = {}) {
  const random = new Random(seed);
  const anyone = () => newEntrant(random.below(4) === 0 ? COMPUTER : PERSON);
  const entrants = start.entrants.map((entrant, index) => (index === 0 ? entrant : anyone()));
  function comeOrGo(evening) {
    const { length } = evening.entrants;
    const entrant = random.below(length);
    const isOpen = isOpenToJoin(evening);
    if (random.below(3) === 0) {
      const hasRoom = isOpen && length < Math.min(most, MOST_ENTRANTS);
      return hasRoom ? { ...evening, entrants: [...evening.entrants, anyone()] } : evening;
    }
    if (!evening.entrants[entrant].hasLeft) return afterLeaving(evening, entrant);
    return mayReturn && isOpen ? withEntrant(evening, entrant, { hasLeft: false }) : evening;
  }
  function beforeGame(before) {
    let evening = before;
    see(evening);
    while (random.below(mayReturn ? 3 : 8) === 0 && championOf(evening) === null) {
      evening = settled(comeOrGo(evening));
      see(evening);
    }
    return evening;
  }
  function winnerOf(pairing, evening) {
    expect(pairing.entrants.filter((entrant) => evening.entrants[entrant].hasLeft)).toEqual([]);
    return random.pick([0, 1, 'draw']);
  }
  return playOut({ ...start, entrants }, winnerOf, beforeGame);
}
