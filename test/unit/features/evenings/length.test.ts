import { expect, it } from 'vitest';
import { range } from '../../../../src/base/arrays.ts';
import { lengthLeft, paceIn, planThatFits } from '../../../../src/features/evenings/length.ts';
import { newRecord } from '../../../../src/features/play/new-record.ts';
import { eveningOf, lowerNumberWins, PERSON, playOut } from './play-out.ts';

const COMPUTER = { kind: 'computer', strength: { level: 'easy' } };

function fit(count, wishes, pace = {}) {
  const plan = planThatFits(
    { gameIds: ['connect4'], ...wishes },
    range(count).map(() => PERSON),
    pace,
  );
  return [plan.format, plan.rounds ?? plan.bestOf];
}

const played = (minutes, { how = 'played-out', shape = 'square' } = {}) => ({
  ...newRecord({ gameId: 'reversi', choices: { shape }, players: [PERSON, COMPUTER] }, 1, 1000),
  spentMs: [minutes * 60_000, 1],
  ending: { how, winner: 0 },
});

it('offers the most play that fits the time', () => {
  expect(fit(12, { minutes: 300 })).toEqual(['league', 1]);
  expect(fit(12, { minutes: 120 })).toEqual(['swiss', 5]);
  expect(fit(12, { minutes: 60 })).toEqual(['swiss', 2]);
  expect(fit(12, { minutes: 30 })).toEqual(['knockout', 1]);
  expect(fit(2, { minutes: 20 })).toEqual(['league', 5]);
});

it('keeps to a format that is asked for, if so many can play it', () => {
  expect(fit(12, { minutes: 30, format: 'swiss' })).toEqual(['swiss', 2]);
  expect(fit(3, { minutes: 30, format: 'swiss' })).toEqual(['league', 1]);
});

it('fits more in for a household that plays fast', () => {
  expect(fit(12, { minutes: 60 }, { connect4: { standard: 1 } })).toEqual(['swiss', 5]);
});

it('fits more in against the clock', () => {
  const clock = { baseMs: [30_000, 30_000], incrementMs: 0 };
  expect(fit(12, { minutes: 60, clock })).toEqual(['swiss', 5]);
});

it('takes the pace from people’s time in whole games on that board, once there are three', () => {
  const records = [played(2), played(90), played(3), played(0, { how: 'resigned' }), played(7, { shape: 'hex' })];
  expect(paceIn(records).reversi).toEqual({ square: 6 });
});

it.each([
  [12, 2],
  [16, 4],
  [24, 3],
])('counts the games of %i players in %i Swiss rounds, with their play-off', (count, rounds) => {
  const evening = eveningOf(count, { format: 'swiss', rounds });
  expect(lengthLeft(evening, {}).games).toBe(playOut(evening, lowerNumberWins).meetings.length);
});
