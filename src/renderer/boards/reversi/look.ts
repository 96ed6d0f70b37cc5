import { html } from 'lit';
import { message } from '../../../base/message.ts';
import { isNeverPlayable } from '../../../games/reversi/geometry.ts';
import type { ReversiState } from '../../../games/reversi/rules.ts';
import { toggle } from '../../ui/fields.ts';
import { t } from '../../ui/words.ts';
import type { GameLook } from '../look.ts';
import { inlineMark } from '../marks.ts';
import { disc, DISC_OUTLINE } from './art.ts';
import { placesInOneClick } from './board.ts';
import { forgetEdits } from './editor.ts';
import { scriptOf } from './perform.ts';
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
  youAre: (seat) => message(`reversi-you-are-${seat}`),
  moveMark: ({ seat }) => inlineMark([disc(seat), DISC_OUTLINE]),
  // Nothing on a hex board is numbered, so "(1, -2, 1)" would tell nobody anything.
  shorten: (told) =>
    told.code === 'reversi-placed' && typeof told.params?.cell === 'string' && told.params.cell.startsWith('(')
      ? { ...told, code: 'reversi-flipped' }
      : told,
  scriptOf,
  openCells: (state: ReversiState) =>
    state.cells.filter((owner, cell) => owner === null && !isNeverPlayable(state, cell)).length,
  defaultChoices: () => ({ shape: 'hex' }),
  setupFields,
  panel: (state: ReversiState, settings, onChange) =>
    toggle({
      label: t('reversi-board-one-click'),
      isOn: placesInOneClick(settings, state),
      onChange: (isOn) => onChange({ placesInOneClick: isOn }),
    }),
  canBeTurned: true,
  editor: (editing) => html`<parlour-reversi-editor .editing=${editing}></parlour-reversi-editor>`,
  forgetEdits,
  keys: [
    { keys: [message('board-key-arrows')], does: message('reversi-key-select') },
    { keys: ['P', message('board-key-enter')], does: message('reversi-key-place') },
    { keys: ['S'], does: message('reversi-key-pass') },
    { keys: [message('board-key-escape')], does: message('reversi-key-deselect') },
  ],
};
