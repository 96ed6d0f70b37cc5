import { html } from 'lit';
import { message } from '../../../base/message.ts';
import type { GameLook } from '../look.ts';
import { inlineMark } from '../marks.ts';
import { disc } from './art.ts';
import { scriptOf } from './board.ts';

export const connect4Look: GameLook = {
  title: message('game-connect4'),
  tagline: message('connect4-tagline'),
  showcase: { choices: {}, moves: Array.from('4435433255462') },
  board: (view, context) => html`<parlour-connect4-board .view=${view} .context=${context}></parlour-connect4-board>`,
  // A shade darker than the disc, so that white reads on it.
  seatColours: (seat) =>
    seat === 0
      ? { fill: 'color-mix(in oklab, var(--connect4-disc-0) 88%, black)', ink: 'var(--ink-light)' }
      : { fill: 'var(--connect4-disc-1)', ink: 'var(--connect4-ink)' },
  youAre: (seat) => message(`connect4-you-are-${seat}`),
  moveMark: ({ seat }) => inlineMark(disc(seat)),
  scriptOf,
  defaultChoices: () => ({}),
  keys: [
    { keys: ['1–7'], does: message('connect4-key-column') },
    { keys: [message('board-key-arrows')], does: message('connect4-key-move') },
    { keys: [message('board-key-enter')], does: message('connect4-key-drop') },
  ],
};
