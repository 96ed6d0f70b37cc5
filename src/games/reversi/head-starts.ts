import { message } from '../../base/message.ts';
import type { HeadStarts } from '../head-start.ts';
import { cornersOf } from './corners.ts';
import { outlineOf, type ReversiSetup } from './setup.ts';

/** Rating points for a corner, from `npm run bench -- handicaps`. One that has a pit on each side shelters nothing. */
const CORNER_WORTH = { square: 300, hex: 115, besidePits: 60 };

/** Corners that hold one side's discs from the start. */
export const headStarts: HeadStarts<ReversiSetup> = {
  amountsOn: (setup) => (setup.board ? [] : cornersOf(outlineOf(setup)).map((_, index) => index + 1)),
  worthOn: (setup) => CORNER_WORTH[setup.shape === 'hex' && setup.radius % 2 === 0 ? 'besidePits' : setup.shape],
  nameOf: (count) => message('reversi-head-start', { count }),
};
