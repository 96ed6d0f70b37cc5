import { html } from 'lit';
import { toggle } from '../../components/fields.ts';
import { changeSettings, settings } from '../../state/login.ts';
import type { GameLook } from '../look.ts';
import { inlineMark } from '../marks.ts';
import { disc, DISC_OUTLINE } from './art.ts';
import './board.ts';
import { setupFields } from './setup-fields.ts';

export const reversiLook: GameLook = {
  title: 'Reversi',
  tagline: 'Trap discs to flip them, on hexagons or squares.',
  showcase: {
    choices: { board: ['__O_', '__X__', '_XXOOO', '__O_X__', '_OXXO_', '__X__', '_X__'] },
    moves: [],
  },
  board: (view) => html`<parlour-reversi-board .view=${view}></parlour-reversi-board>`,
  seatColours: (seat) => ({ fill: `var(--reversi-disc-${seat})`, ink: `var(--ink-${seat === 0 ? 'light' : 'dark'})` }),
  moveMark: ({ seat }) => inlineMark([disc(seat), DISC_OUTLINE]),
  defaultChoices: () => ({ shape: 'hex' }),
  setupFields,
  panel: () =>
    toggle({
      label: 'Place in one click',
      isOn: settings().placesInOneClick,
      onChange: (placesInOneClick) => void changeSettings({ placesInOneClick }),
    }),
  keys: [
    { keys: ['Arrows'], does: 'Select a cell' },
    { keys: ['P', 'Enter'], does: 'Place a disc' },
    { keys: ['S'], does: 'Pass' },
    { keys: ['Esc'], does: 'Deselect' },
  ],
};
