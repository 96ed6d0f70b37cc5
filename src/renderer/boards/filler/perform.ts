import { html, render } from 'lit';
import type { FillerEffects } from '../../../games/filler/move.ts';
import type { PowerUp } from '../../../games/filler/pieces.ts';
import type { FillerState } from '../../../games/filler/state.ts';
import type { Step } from '../../../games/game.ts';
import { opponentOf, type Seat, SEATS } from '../../../games/seats.ts';
import { melody, pitch, type Tune } from '../../sound/tunes.ts';
import { EASE_OUT } from '../../timing.ts';
import { t } from '../../words.ts';
import { cellsApart, type Layout, PITCH } from '../layout.ts';
import type { Performer } from '../look.ts';
import { powerUpBadge } from './art.ts';

const RIPPLE_MS = 380;
const SWEEP_MS = 1000;
const MOMENT_MS = 1300;
const MOMENT_GAP_MS = 350;
const MOST_CAPTURE_NOTES = 6;

type FillerStep = Step<FillerState, FillerEffects>;

/** The board on which a move is performed. */
interface Stage {
  readonly frame: Element;
  readonly layout: Layout;
  readonly performer: Performer;
  pieceOn(cell: number): Element | null;
}

const POWER_UP_TUNES: Readonly<Record<PowerUp, Tune>> = {
  plus: melody([10, 13], 0.06, { length: 0.25, loudness: 0.6 }),
  double: melody([5, 8, 10, 13], 0.06, { length: 0.25, wave: 'triangle', loudness: 0.7 }),
  bomb: [
    { hertz: 150, endHertz: 35, length: 0.6 },
    { hertz: 95, endHertz: 30, length: 0.35, wave: 'sawtooth', loudness: 0.3 },
  ],
  shuffle: melody([9, 5, 11, 7, 12, 6, 10], 0.04, { length: 0.08, loudness: 0.5 }),
  remove: melody([6, 1], 0.11, { length: 0.13, wave: 'square', loudness: 0.2 }),
  skip: [{ hertz: pitch(3), endHertz: pitch(13), length: 0.3, loudness: 0.7 }],
};

/** Spreads a blob's new look from its home, over its former one. */
function ripple({ frame, layout, performer }: Stage, state: FillerState, seat: Seat, duration: number): void {
  const home = layout.centres[state.blobs[seat][0]];
  const reach = Math.max(...state.blobs[seat].map((cell) => cellsApart(layout.centres[cell], home))) + 1;
  const circle = (cells: number): Keyframe => ({
    clipPath: `circle(${cells * PITCH}px at ${home.x}px ${home.y}px) view-box`,
  });
  const timing = { duration, easing: 'cubic-bezier(0.3, 0.5, 0.6, 1)' };
  performer.animate(frame.querySelector(`.blob-${seat}`), [circle(0.75), circle(reach)], timing);
  performer.animate(
    frame.querySelector(`.former-${seat}`),
    [{ visibility: 'visible' }, { visibility: 'visible' }],
    timing,
  );
}

/** Turns up re-dealt cells in a wave from `origin`. */
function dealAgain({ layout, performer, pieceOn }: Stage, cells: readonly number[], origin: number): void {
  for (const cell of cells) {
    const delay = 22 * cellsApart(layout.centres[cell], layout.centres[origin]);
    performer.animate(pieceOn(cell), [{ scale: 0.25 }, { scale: 1 }], { duration: 260, delay });
  }
}

/** Names a power-up over the cell where it lay. Those of one move rise one after another. */
function announce({ frame, layout, performer }: Stage, kind: PowerUp, cell: number, order: number): void {
  const { x, y } = layout.centres[cell];
  const moment = document.createElement('div');
  const across = (100 * x) / layout.width;
  moment.className = 'moment';
  Object.assign(moment.style, { left: `${across}%`, top: `${(100 * Math.max(y, 1.5 * PITCH)) / layout.height}%` });
  render(html`<svg viewBox="-30 -30 60 60">${powerUpBadge(kind)}</svg>${t(`filler-moment-${kind}`)}`, moment);
  // Shifting it by its own share of the width keeps it on the board at either edge.
  const risen = (share: number): string => `${-across}% ${-share}%`;
  const keyframes = [
    { opacity: 0, scale: 0.5, translate: risen(50), easing: EASE_OUT },
    { opacity: 1, scale: 1, translate: risen(70), offset: 0.15 },
    { opacity: 1, translate: risen(150), offset: 0.8 },
    { opacity: 0, scale: 1, translate: risen(175) },
  ];
  performer.showBriefly(frame, moment, keyframes, {
    duration: MOMENT_MS,
    delay: order * MOMENT_GAP_MS,
    easing: 'linear',
  });
  performer.playTune(POWER_UP_TUNES[kind], 120 + order * MOMENT_GAP_MS);
}

export function performMove(stage: Stage, { seat, move, state, effects }: FillerStep): void {
  const { performer } = stage;
  const { captured, fired, bombed, swept } = effects;
  for (const each of SEATS) {
    if (swept[each].length > 0) ripple(stage, state, each, SWEEP_MS);
    else if (each === seat) ripple(stage, state, each, RIPPLE_MS);
  }
  for (const flash of stage.frame.querySelectorAll('.flash')) {
    performer.animate(flash, [{ fillOpacity: 0.75 }, { fillOpacity: 0 }], { duration: RIPPLE_MS, easing: 'ease-out' });
  }
  fired.forEach(({ kind, cells: [cell] }, order) => {
    announce(stage, kind, cell, order);
    if (kind === 'shuffle') dealAgain(stage, [...state.colours.keys()], cell);
    if (kind !== 'bomb') return;
    dealAgain(stage, bombed, state.blobs[opponentOf(seat)][0]);
    const shake = [0, -6, 5, -3, 2, 0].map((pixels) => ({ translate: `${pixels}px ${pixels / -2}px` }));
    performer.animate(stage.frame.querySelector('.picture'), shake, { duration: 360, easing: 'linear' });
  });

  // Each colour starts on its own note, and a larger haul climbs further.
  const notes = Math.min(1 + Math.ceil(captured.length / 2), MOST_CAPTURE_NOTES);
  const climb = Array.from({ length: notes }, (_, index) => Number(move) + index);
  performer.playTune(melody(climb, 0.045, { length: 0.16, loudness: 0.6 }));
}
