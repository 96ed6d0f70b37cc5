import { html } from 'lit';
import { message } from '../../../base/message.ts';
import { toggle } from '../../components/fields.ts';
import { t } from '../../words.ts';
import type { GameLook } from '../look.ts';
import { inlineMark } from '../marks.ts';
import { disc, DISC_OUTLINE } from './art.ts';
import './board.ts';
import { setupFields } from './setup-fields.ts';

export const reversiLook: GameLook = {
  title: message('game-reversi'),
  tagline: message('reversi-tagline'),
  showcase: {
    choices: { board: ['__O_', '__X__', '_XXOOO', '__O_X__', '_OXXO_', '__X__', '_X__'] },
    moves: [],
  },
  board: (view, context) => html`<parlour-reversi-board .view=${view} .context=${context}></parlour-reversi-board>`,
  seatColours: (seat) => ({ fill: `var(--reversi-disc-${seat})`, ink: `var(--ink-${seat === 0 ? 'light' : 'dark'})` }),
  moveMark: ({ seat }) => inlineMark([disc(seat), DISC_OUTLINE]),
  defaultChoices: () => ({ shape: 'hex' }),
  setupFields,
  panel: (settings, onChange) =>
    toggle({
      label: t('reversi-board-one-click'),
      isOn: settings.placesInOneClick,
      onChange: (placesInOneClick) => onChange({ placesInOneClick }),
    }),
  keys: [
    { keys: [message('board-key-arrows')], does: message('reversi-key-select') },
    { keys: ['P', message('board-key-enter')], does: message('reversi-key-place') },
    { keys: ['S'], does: message('reversi-key-pass') },
    { keys: [message('board-key-escape')], does: message('reversi-key-deselect') },
  ],
};
