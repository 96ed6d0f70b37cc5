// What each power-up does on the board when its time comes.
import { svg } from 'lit';
import type { PowerUp } from '../../../games/filler/pieces.ts';
import { blobColour, type FillerState } from '../../../games/filler/state.ts';
import { opponentOf } from '../../../games/seats.ts';
import { area, outlined } from '../../ui/faces/strokes.ts';
import { melody, pitch, type Tune } from '../../ui/tunes.ts';
import { EASE_OUT, SPRING } from '../../ui/timing.ts';
import { t } from '../../ui/words.ts';
import { cellsApart, PITCH, type Point } from '../layout.ts';
import { square, TOKEN_SCALE } from './art.ts';
import { burst, colourOfPowerUp, powerUpToken } from './power-up-art.ts';
import { FALL_MS, type FillerStep, FUSE_MS, type Moment, SWELL_MS } from './script.ts';
import { placedAt, type Pose, type Stage } from './stage.ts';

export const DEAL_MS = 620;
const NAME_MS = 950;
const SWOLLEN = 1.7;
const BLAST = outlined([
  area(burst(11, 100, 62), 'red'),
  area(burst(9, 74, 44), 'ginger'),
  area(burst(7, 42, 24), 'gold'),
]);

const TUNES: Readonly<Record<PowerUp, Tune>> = {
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

export interface Scene {
  readonly stage: Stage;
  readonly before: FillerState;
  readonly step: FillerStep;
}

/** Plays a power-up's effect, and gives the poses in which its token leaves. `from` is where the token lay. */
type Act = (scene: Scene, atMs: number, from: Point) => Pose[];

/** Turns up newly dealt tiles, the nearest to `origin` first. */
function deal({ stage }: Scene, cells: readonly number[], origin: Point, atMs: number, spreadMs: number): void {
  const { centres, width, height } = stage.layout;
  const msPerCell = (spreadMs * PITCH) / Math.hypot(width, height);
  for (const cell of cells) {
    const transformOrigin = `${centres[cell].x}px ${centres[cell].y}px`;
    const turn = [
      { transformOrigin, scale: 0, rotate: '-120deg' },
      { transformOrigin, scale: 1, rotate: '0deg' },
    ];
    const delay = atMs + msPerCell * cellsApart(centres[cell], origin);
    stage.performer.animate(stage.find(`[data-piece="${cell}"]`), turn, { duration: DEAL_MS - spreadMs, delay });
  }
}

const bomb: Act = (scene, atMs, from) => {
  const { stage, before, step } = scene;
  const { bombed } = step.effects;
  const victim = opponentOf(step.seat);
  const { centres } = stage.layout;
  const target = centres[bombed.at(-1) ?? before.blobs[victim][0]];
  const blastMs = atMs + FUSE_MS;
  const blast = (point: Point, ms: number, scale: number): Element =>
    stage.play('over-all', BLAST, [
      [ms, { ...placedAt(point), scale: 0, easing: EASE_OUT }],
      [ms + 170, { scale }],
      [ms + 330, { scale: 1.15 * scale, opacity: 0 }],
    ]);
  bombed.forEach((cell, index) => {
    const fallMs = blastMs + 30 * index;
    stage.play('over-all', outlined(square(blobColour(before, victim))), [
      [blastMs, { ...placedAt(centres[cell]), rotate: '0deg', scale: 0, easing: 'step-start' }],
      [fallMs + 40, { scale: 1, easing: 'ease-out' }],
      [fallMs + 170, { ...placedAt(centres[cell], -45), rotate: `${index % 2 ? 14 : -14}deg`, easing: 'ease-in' }],
      [
        fallMs + FALL_MS,
        { ...placedAt(centres[cell], 230), rotate: `${index % 2 ? 80 : -80}deg`, scale: 0.5, opacity: 0 },
      ],
    ]);
  });
  for (const cell of bombed.slice(0, -1)) blast(centres[cell], blastMs + 50, 0.5);
  blast(target, blastMs, 1.5);
  deal(scene, bombed, target, blastMs + FALL_MS / 2, DEAL_MS / 2);
  const shake = [0, -9, 8, -5, 3, 0].map((pixels) => ({ translate: `${pixels}px ${pixels / -2}px` }));
  stage.performer.animate(stage.frame, shake, { duration: 360, delay: blastMs, easing: 'linear' });
  const summit = { x: (from.x + target.x) / 2, y: Math.max(PITCH / 2, (from.y + target.y) / 2 - 1.5 * PITCH) };
  return [
    [atMs + (SWELL_MS + FUSE_MS) / 2, { ...placedAt(summit), rotate: '170deg', scale: 2, easing: 'ease-in' }],
    [blastMs, { ...placedAt(target), rotate: '360deg', scale: 1 }],
  ];
};

const shuffle: Act = (scene, atMs, from) => {
  const { step } = scene;
  const unclaimed = [...step.state.owners.keys()].filter((cell) => !step.effects.bombed.includes(cell));
  deal(scene, unclaimed, from, atMs + SWELL_MS, DEAL_MS / 2);
  return [
    [atMs + 700, { rotate: '360deg' }],
    [atMs + 850, { scale: 0 }],
  ];
};

/** It drops onto the buttons, and two of them are struck out. */
const remove: Act = ({ stage }, atMs) => {
  const { width, height } = stage.layout;
  const strikeMs = atMs + 560;
  const whole = { background: 'var(--fill)', color: 'var(--ink)', scale: 1 };
  for (const button of stage.frame.parentElement?.querySelectorAll('.removed') ?? []) {
    stage.performer.animate(button, [whole, { scale: 1.25, offset: 0.3 }], { duration: 320, delay: strikeMs });
    stage.hideUntil(button.querySelector('.note'), strikeMs);
  }
  return [
    [strikeMs, { ...placedAt({ x: width / 2, y: height }), rotate: '180deg', scale: 1 }],
    [strikeMs + 150, { scale: 2.2, opacity: 0 }],
  ];
};

/** It runs back to its player, who jumps for joy. */
const skip: Act = ({ stage, before, step: { seat } }, atMs) => {
  const timing = { duration: 420, delay: atMs + 520, easing: 'ease-out' };
  stage.performer.animate(
    stage.find(`.home-${seat}`),
    [{ scale: 1 }, { scale: 1.7, offset: 0.3 }, { scale: 1 }],
    timing,
  );
  return [[atMs + 560, { ...placedAt(stage.layout.centres[before.blobs[seat][0]]), scale: 0.5 }]];
};

const ACTS: Readonly<Record<PowerUp, Act>> = {
  plus: (_, atMs, from) => [
    [atMs + 370, { ...placedAt(from, -30), scale: `0.1 ${SWOLLEN}` }],
    [atMs + 500, { scale: SWOLLEN }],
    [atMs + 640, { scale: 0 }],
  ],
  double: (_, atMs) => [
    [atMs + 380, { scale: 1.2, rotate: '-12deg' }],
    [atMs + 520, { scale: 2.4, rotate: '8deg' }],
    [atMs + 720, { scale: 2.8, opacity: 0 }],
  ],
  bomb,
  shuffle,
  remove,
  skip,
};

/** Names a power-up beside the cell where it lay. */
function announce({ frame, layout, performer }: Stage, kind: PowerUp, { x, y }: Point, atMs: number): void {
  const name = Object.assign(document.createElement('div'), {
    className: 'moment',
    textContent: t(`filler-moment-${kind}`),
  });
  const across = (100 * x) / layout.width;
  const down = (100 * (y + (y > 2 * PITCH ? -1.35 : 1.35) * PITCH)) / layout.height;
  // Shifting it by its own share of the width keeps it on the board at either edge.
  Object.assign(name.style, { left: `${across}%`, top: `${down}%`, translate: `${-across}% -50%` });
  name.style.background = colourOfPowerUp(kind);
  const keyframes = [
    { opacity: 0, scale: 0.4, easing: SPRING },
    { opacity: 1, scale: 1, offset: 0.25 },
    { opacity: 1, offset: 0.8 },
    { opacity: 0, scale: 1 },
  ];
  performer.showBriefly(frame, name, keyframes, { duration: NAME_MS, delay: atMs, easing: 'linear' });
}

export function soundMoment({ performer }: Stage, { kind, atMs }: Moment): void {
  performer.playTune(TUNES[kind], performer.paced(atMs + (kind === 'bomb' ? FUSE_MS : SWELL_MS / 2)));
}

/** The token waits on its cell for its moment, swells, and does its work. */
export function showMoment(scene: Scene, { kind, cells, atMs }: Moment): void {
  const { stage } = scene;
  const points = cells.map((cell) => stage.layout.centres[cell]);
  const exit = ACTS[kind](scene, atMs, points[0]);
  points.forEach((point, index) => {
    stage.play('over-all', svg`<circle r="50" fill="none" stroke=${colourOfPowerUp(kind)} stroke-width="9" />`, [
      [atMs, { ...placedAt(point), scale: 0, easing: 'ease-out' }],
      [atMs + 480, { scale: 3.4, opacity: 0 }],
    ]);
    // Several of one kind fire as one.
    const leaving: Pose[] = index === 0 ? exit : [[atMs + 2 * SWELL_MS, { scale: 0 }]];
    stage.play('over-all', powerUpToken(kind), [
      [atMs, { ...placedAt(point), scale: TOKEN_SCALE, rotate: '0deg', easing: SPRING }],
      [atMs + SWELL_MS, { scale: SWOLLEN }],
      ...leaving,
    ]);
  });
  announce(stage, kind, points[0], atMs);
}
