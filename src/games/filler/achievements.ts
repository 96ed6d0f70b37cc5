import { message } from '../../base/message.ts';
import type { Achievement } from '../game.ts';
import { opponentOf, type Seat } from '../seats.ts';
import type { FillerEffects } from './move.ts';
import type { FillerState } from './state.ts';

const COMEBACK_POINTS = 15;
const HAUL_POINTS = 15;
const KINDS_OF_POWER_UP = 5;

const leadOf = ({ scores }: FillerState, seat: Seat): number => scores[seat] - scores[opponentOf(seat)];

export const achievements: readonly Achievement<FillerState, FillerEffects>[] = [
  {
    id: 'filler-bombed',
    name: message('achievement-filler-bombed'),
    how: message('achievement-filler-bombed-how'),
    isEarnedBy: ({ winner, steps }) => steps.some(({ seat, effects }) => seat !== winner && effects.bombed.length > 0),
  },
  {
    id: 'filler-comeback',
    name: message('achievement-filler-comeback'),
    how: message('achievement-filler-comeback-how', { points: COMEBACK_POINTS }),
    isEarnedBy: ({ winner, steps }) => steps.some(({ state }) => leadOf(state, winner) <= -COMEBACK_POINTS),
  },
  {
    id: 'filler-haul',
    name: message('achievement-filler-haul'),
    how: message('achievement-filler-haul-how', { points: HAUL_POINTS }),
    isEarnedBy: ({ winner, steps }) =>
      steps.some(({ seat, effects }) => seat === winner && effects.points >= HAUL_POINTS),
  },
  {
    id: 'filler-power-ups',
    name: message('achievement-filler-power-ups'),
    how: message('achievement-filler-power-ups-how'),
    isEarnedBy({ winner, steps }) {
      const fired = steps.filter(({ seat }) => seat === winner).flatMap(({ effects }) => effects.fired);
      return new Set(fired.map(({ kind }) => kind)).size >= KINDS_OF_POWER_UP;
    },
  },
  {
    id: 'filler-whisker',
    name: message('achievement-filler-whisker'),
    how: message('achievement-filler-whisker-how'),
    isEarnedBy: ({ winner, state }) => leadOf(state, winner) === 1,
  },
];
