import { message } from '../../base/message.ts';
import type { Achievement } from '../game.ts';
import { opponentOf } from '../seats.ts';
import type { ReversiEffects, ReversiState } from './rules.ts';

const LAST_DISCS = 2;
/** In the opening everybody has few. */
const DISCS_PAST_THE_OPENING = 12;

export const achievements: readonly Achievement<ReversiState, ReversiEffects>[] = [
  {
    id: 'reversi-wipe-out',
    name: message('achievement-reversi-wipe-out'),
    how: message('achievement-reversi-wipe-out-how'),
    isEarnedBy: ({ winner, state }) => state.scores[opponentOf(winner)] === 0,
  },
  {
    id: 'reversi-corners',
    name: message('achievement-reversi-corners'),
    how: message('achievement-reversi-corners-how'),
    isEarnedBy: ({ winner, state: { shape, extent, cells } }) =>
      shape === 'square' && [0, extent - 1, -extent, -1].every((corner) => cells.at(corner) === winner),
  },
  {
    id: 'reversi-brink',
    name: message('achievement-reversi-brink'),
    how: message('achievement-reversi-brink-how', { discs: DISCS_PAST_THE_OPENING }),
    isEarnedBy: ({ winner, steps }) =>
      steps.some(
        ({ state: { scores } }) => scores[winner] <= LAST_DISCS && scores[0] + scores[1] >= DISCS_PAST_THE_OPENING,
      ),
  },
];
