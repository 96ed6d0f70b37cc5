import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { Ban, Lightbulb } from 'lucide-static';
import { takeColour } from '../../../games/filler/move.ts';
import { colourName, COLOURS, powerUpName } from '../../../games/filler/pieces.ts';
import { blobColour, type FillerState, removedColours } from '../../../games/filler/state.ts';
import { opponentOf } from '../../../games/seats.ts';
import { cssVariables } from '../../components/css-variables.ts';
import { icon } from '../../components/icon.ts';
import { say, t } from '../../words.ts';
import { adviceInWords } from '../advice.ts';
import { spokenFacts } from '../cell-grid.ts';
import type { BoardView } from '../look.ts';
import { inlineMark } from '../marks.ts';
import { fillOf, inkOf, shape } from './art.ts';

interface Palette {
  readonly view: BoardView<FillerState>;
  readonly takesMoves: boolean;
  readonly onChoose: (colour: number, click: MouseEvent) => void;
  readonly onPoint: (colour: number | null) => void;
}

interface Offer {
  readonly standing: 'open' | 'barred' | 'removed';
  /** What the colour scores, or why it cannot be chosen. */
  readonly note: string;
  readonly powerUps?: readonly string[];
}

function offerOf(state: FillerState, colour: number, isOwnTurn: boolean): Offer {
  const seat = state.turn;
  if (seat === null) return { standing: 'barred', note: '' };
  if (colour === blobColour(state, seat))
    return { standing: 'barred', note: isOwnTurn ? t('filler-palette-yours') : t('filler-palette-in-use') };
  if (colour === blobColour(state, opponentOf(seat)))
    return { standing: 'barred', note: isOwnTurn ? t('filler-palette-theirs') : t('filler-palette-in-use') };
  if (removedColours(state, seat).includes(colour)) return { standing: 'removed', note: t('filler-palette-lost') };
  const { points, fired } = takeColour(state, seat, colour).effects;
  return {
    standing: 'open',
    note: t('filler-palette-points', { points }),
    powerUps: fired.map(({ kind }) => say(powerUpName(kind))),
  };
}

function colourButton({ view, takesMoves, onChoose, onPoint }: Palette, colour: number): TemplateResult {
  const move = String(colour);
  const name = say(colourName(colour));
  const { standing, note, powerUps = [] } = offerOf(view.position.state, colour, takesMoves);
  const isSuggested = view.suggestion === move;
  const advice = view.annotations?.[move] ?? (isSuggested ? icon(Lightbulb) : null);
  return html`
    <button
      class=${classMap({ [standing]: true, suggested: isSuggested })}
      aria-label=${spokenFacts(name, note, ...powerUps, ...adviceInWords(view, move))}
      aria-keyshortcuts=${move}
      aria-disabled=${!takesMoves || standing !== 'open'}
      ${cssVariables({ '--fill': fillOf(colour), '--ink': inkOf(colour) })}
      @click=${(click: MouseEvent) => onChoose(colour, click)}
      @pointerenter=${() => onPoint(colour)}
      @pointerleave=${() => onPoint(null)}
      @focus=${({ target }: Event) => (target as Element).matches(':focus-visible') && onPoint(colour)}
      @blur=${() => onPoint(null)}
    >
      <span class="key">${move}</span> <span class="name">${name}</span>
      <span class="note figures">
        ${standing === 'removed' ? icon(Ban) : inlineMark(shape(colour, 2.5, 'var(--shape)'))}${note}
      </span>
      ${advice ? html`<span class="advice">${advice}</span>` : nothing}
    </button>
  `;
}

/** The six colour buttons. Barred ones can still be pressed, so that the player hears why not. */
export const renderPalette = (palette: Palette): TemplateResult => html`
  <div class="controls" role="group" aria-label=${t('filler-palette')} ?inert=${palette.view.pictureOf !== undefined}>
    ${COLOURS.map((colour) => colourButton(palette, colour))}
  </div>
`;
