import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { Ban, Lightbulb } from 'lucide-static';
import { takeColour } from '../../../games/filler/move.ts';
import { colourName, COLOURS, type PowerUp, powerUpName } from '../../../games/filler/pieces.ts';
import { blobColour, type FillerState, removedColours } from '../../../games/filler/state.ts';
import { opponentOf } from '../../../games/seats.ts';
import { cssVariables } from '../../ui/css-variables.ts';
import { icon } from '../../ui/icon.ts';
import { say, t } from '../../ui/words.ts';
import { adviceInWords } from '../advice.ts';
import { spokenFacts } from '../cell-grid.ts';
import type { BoardView } from '../look.ts';
import { inlineMark } from '../marks.ts';
import { fillOf, inkOf, shape } from './art.ts';
import { powerUpToken, tipLines, whatItDoes } from './power-up-art.ts';

interface Palette {
  readonly view: BoardView<FillerState>;
  readonly takesMoves: boolean;
  readonly pointedColour: number | null;
  readonly onChoose: (colour: number, click: MouseEvent) => void;
  readonly onPoint: (colour: number | null) => void;
}

interface Offer {
  readonly status: 'open' | 'barred' | 'removed';
  /** What the colour scores, or why it cannot be chosen. */
  readonly note: string;
  readonly powerUps?: readonly PowerUp[];
}

function offerOf(state: FillerState, colour: number, isOwnTurn: boolean): Offer {
  const seat = state.turn;
  if (seat === null) return { status: 'barred', note: '' };
  if (colour === blobColour(state, seat))
    return { status: 'barred', note: isOwnTurn ? t('filler-palette-yours') : t('filler-palette-in-use') };
  if (colour === blobColour(state, opponentOf(seat)))
    return { status: 'barred', note: isOwnTurn ? t('filler-palette-theirs') : t('filler-palette-in-use') };
  if (removedColours(state, seat).includes(colour)) return { status: 'removed', note: t('filler-palette-lost') };
  const { points, fired } = takeColour(state, seat, colour).effects;
  return {
    status: 'open',
    note: t('filler-palette-points', { points }),
    powerUps: fired.map(({ kind }) => kind),
  };
}

function colourButton({ view, takesMoves, onChoose, onPoint }: Palette, colour: number, offer: Offer): TemplateResult {
  const move = String(colour);
  const name = say(colourName(colour, view.position.state));
  const { status, note, powerUps = [] } = offer;
  const isSuggested = view.suggestion === move;
  const advice = view.annotations?.[move] ?? (isSuggested ? icon(Lightbulb) : null);
  return html`
    <button
      class=${classMap({ [status]: true, suggested: isSuggested })}
      aria-label=${spokenFacts(name, note, ...powerUps.map((kind) => say(powerUpName(kind))), ...adviceInWords(view, move))}
      aria-description=${powerUps.map(whatItDoes).join(' ') || nothing}
      aria-keyshortcuts=${move}
      aria-disabled=${!takesMoves || status !== 'open'}
      ${cssVariables({ '--fill': fillOf(colour), '--ink': inkOf(colour) })}
      @click=${(click: MouseEvent) => onChoose(colour, click)}
      @pointerenter=${() => onPoint(colour)}
      @pointerleave=${() => onPoint(null)}
      @focus=${({ target }: Event) => (target as Element).matches(':focus-visible') && onPoint(colour)}
      @blur=${() => onPoint(null)}
    >
      <span class="key">${move}</span> <span class="name">${name}</span>
      <span class="note figures">
        ${status === 'removed' ? icon(Ban) : inlineMark(shape(colour, 2.8, 'var(--shape)'))}${note}
      </span>
      <span class="fires">${powerUps.map((kind) => inlineMark(powerUpToken(kind)))}</span>
      ${advice ? html`<span class="advice ${view.outcomes?.[move] ?? ''}">${advice}</span>` : nothing}
      ${isSuggested && view.showsHand ? html`<parlour-pointing-hand></parlour-pointing-hand>` : nothing}
    </button>
  `;
}

/** The six colour buttons. Barred ones can still be pressed, so that the player hears why not. */
export function renderPalette(palette: Palette): TemplateResult {
  const { view, takesMoves, pointedColour } = palette;
  const offers = COLOURS.map((colour) => offerOf(view.position.state, colour, takesMoves));
  const told = (takesMoves && pointedColour && offers[pointedColour - 1].powerUps) || [];
  return html`
    <div class="controls" role="group" aria-label=${t('filler-palette')} ?inert=${view.pictureOf !== undefined}>
      ${COLOURS.map((colour) => colourButton(palette, colour, offers[colour - 1]))}
      ${told.length > 0 ? html`<div class="tip" aria-hidden="true">${tipLines(told)}</div>` : nothing}
    </div>
  `;
}
