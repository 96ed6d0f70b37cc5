import { message } from '../../base/message.ts';
import type { HeadStarts } from '../head-start.ts';
import type { FillerSetup } from './setup.ts';

const AMOUNTS = [1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 25, 30, 40];
/** Beyond this share of the cells, the game would be decided before it began. */
const LARGEST_SHARE = 0.4;
/** Rating points for a head start of the whole board, from `npm run bench -- handicaps`. Power-ups widen margins. */
const BOARD_WORTH = { plain: 2700, powered: 1800 };

const cellsOf = ({ board }: FillerSetup): number => board.length * board[0].length;

/** Points that one side has from the start. */
export const headStarts: HeadStarts<FillerSetup> = {
  amountsOn: (setup) => AMOUNTS.filter((amount) => amount <= LARGEST_SHARE * cellsOf(setup)),
  worthOn: (setup) => BOARD_WORTH[setup.powerUps.length > 0 ? 'powered' : 'plain'] / cellsOf(setup),
  nameOf: (count) => message('filler-head-start', { count }),
};
