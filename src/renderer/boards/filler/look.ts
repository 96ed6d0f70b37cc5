import { html } from 'lit';
import { message } from '../../../base/message.ts';
import { type PowerUp, powerUpName } from '../../../games/filler/pieces.ts';
import { blobColour, type FillerState } from '../../../games/filler/state.ts';
import { say } from '../../ui/words.ts';
import type { GameLook } from '../look.ts';
import { inlineMark } from '../marks.ts';
import { fillOf, inkOf, shape, square } from './art.ts';
import './board.ts';
import { forgetEdits } from './editor-work.ts';
import './editor.ts';
import { powerUpToken } from './power-up-art.ts';
import { scriptOf } from './script.ts';
import { setupFields } from './setup-fields.ts';

export const fillerLook: GameLook = {
  title: message('filler-title'),
  tagline: message('filler-tagline'),
  showcase: {
    choices: {
      board: ['3516222', '6435122', '1562432', '1143654', '1115363', '1111425'],
      powerUps: [
        { row: 1, column: 1, kind: 'double' },
        { row: 2, column: 3, kind: 'bomb' },
        { row: 4, column: 5, kind: 'skip' },
      ],
      underway: { turn: 0 },
    },
    moves: [],
  },
  board: (view, context) => html`<parlour-filler-board .view=${view} .context=${context}></parlour-filler-board>`,
  seatColours(seat, state) {
    if (!state) return { fill: 'var(--raised)', ink: 'var(--text)' };
    const colour = blobColour(state as FillerState, seat);
    return { fill: fillOf(colour), ink: inkOf(colour) };
  },
  youAre: (seat) => message(`filler-you-are-${seat}`),
  moveMark: ({ move }) => inlineMark([square(Number(move)), shape(Number(move), 1.8)]),
  eventMark(event) {
    const name = say(powerUpName(event as PowerUp));
    return html`<span role="img" aria-label=${name} title=${name}>${inlineMark(powerUpToken(event as PowerUp))}</span>`;
  },
  scriptOf,
  openCells: (state) => (state as FillerState).owners.filter((owner) => owner === null).length,
  defaultChoices: () => ({ preset: 'advanced', fair: 2 }),
  setupFields,
  canBeTurned: true,
  editor: (editing) => html`<parlour-filler-editor .editing=${editing}></parlour-filler-editor>`,
  forgetEdits,
  keys: [{ keys: ['1–6'], does: message('filler-key-colour') }],
};
