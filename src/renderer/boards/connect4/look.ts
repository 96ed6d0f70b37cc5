import { html } from 'lit';
import type { GameLook } from '../look.ts';
import { inlineMark } from '../marks.ts';
import { disc } from './art.ts';
import './board.ts';

export const connect4Look: GameLook = {
  title: 'Connect 4',
  tagline: 'Drop discs, and be first to line up four.',
  showcase: { choices: {}, moves: Array.from('4435433255462') },
  board: (view) => html`<parlour-connect4-board .view=${view}></parlour-connect4-board>`,
  seatColours: (seat) => ({ fill: `var(--connect4-disc-${seat})`, ink: `var(--ink-${seat === 0 ? 'light' : 'dark'})` }),
  moveMark: ({ seat }) => inlineMark(disc(seat)),
  defaultChoices: () => ({}),
  keys: [
    { keys: ['1–7'], does: 'Drop a disc in that column' },
    { keys: ['Arrows'], does: 'Move about the board' },
    { keys: ['Enter'], does: 'Drop a disc in this column' },
  ],
};
