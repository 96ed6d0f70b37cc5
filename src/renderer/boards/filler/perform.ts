import { svg } from 'lit';
import { opponentOf, type Seat, SEATS } from '../../../games/seats.ts';
import { melody } from '../../ui/tunes.ts';
import type { Timing } from '../../ui/timing.ts';
import { cellsApart, PITCH } from '../layout.ts';
import { blob, tile } from './art.ts';
import { DEAL_MS, type Scene, showMoment, soundMoment } from './moments.ts';
import { type FillerScript, FLOOD_MS, FUSE_MS, scriptOf, SWEEP_MS, SWELL_MS } from './script.ts';

const MOST_CAPTURE_NOTES = 6;

/** Spreads a blob from its home, over whatever lies under it. */
function flood({ stage, step }: Scene, element: Element | null, seat: Seat, timing: Timing): void {
  const { centres } = stage.layout;
  const cells = step.state.blobs[seat];
  const home = centres[cells[0]];
  const reach = Math.max(...cells.map((cell) => cellsApart(centres[cell], home))) + 1;
  const circle = (radius: number): Keyframe => ({
    clipPath: `circle(${radius * PITCH}px at ${home.x}px ${home.y}px) view-box`,
  });
  const easing = 'cubic-bezier(0.3, 0.5, 0.6, 1)';
  stage.performer.animate(element, [circle(0.35), circle(reach)], { ...timing, easing });
}

/** Keeps each tile that the move takes or deals again in view, until something has covered it. */
function keepOldTiles({ stage, before, step }: Scene, { moments, ms }: FillerScript): void {
  const keep = (cells: readonly number[], untilMs: number, hasTokens = false): void => {
    const tiles = cells.map((cell) =>
      tile(stage.layout.centres[cell], before.colours[cell], hasTokens ? before.powerUps[cell] : null),
    );
    if (cells.length > 0) stage.hold('under-tiles', svg`${tiles}`, untilMs);
  };
  keep(step.effects.captured, FLOOD_MS);
  keep(step.effects.swept.flat(), ms, true);
  const shuffle = moments.find(({ kind }) => kind === 'shuffle');
  const isDealtAgain = (cell: number): boolean => before.owners[cell] === null && step.state.owners[cell] === null;
  if (shuffle) keep([...before.owners.keys()].filter(isDealtAgain), shuffle.atMs + SWELL_MS + DEAL_MS, true);
}

function changeBlobs(scene: Scene, { moments, sweepAtMs, ms }: FillerScript): void {
  const { stage, before, step } = scene;
  const bomb = moments.find(({ kind }) => kind === 'bomb');
  for (const seat of SEATS) {
    const isBombed = bomb && seat === opponentOf(step.seat);
    if (seat === step.seat) stage.hold('under-blobs', blob(stage.layout, before, seat), FLOOD_MS);
    if (isBombed) stage.hold('under-blobs', blob(stage.layout, before, seat), bomb.atMs + FUSE_MS);

    const swept = step.effects.swept[seat];
    const last = stage.find(`.blob-${seat}`);
    const unswept = step.state.blobs[seat].filter((cell) => !swept.includes(cell));
    const next = swept.length > 0 ? stage.hold('under-blobs', blob(stage.layout, step.state, seat, unswept), ms) : last;
    if (seat === step.seat) flood(scene, next, seat, { duration: FLOOD_MS });
    if (isBombed) stage.hideUntil(next, bomb.atMs + FUSE_MS);
    if (next !== last) flood(scene, last, seat, { duration: SWEEP_MS, delay: sweepAtMs });
  }
}

export function performMove(scene: Scene): void {
  const { stage, step } = scene;
  const script = scriptOf(step);
  // Each colour starts on its own note, and a larger haul climbs further.
  const notes = Math.min(1 + Math.ceil(step.effects.captured.length / 2), MOST_CAPTURE_NOTES);
  const climb = Array.from({ length: notes }, (_, index) => Number(step.move) + index);
  stage.performer.playTune(melody(climb, 0.045, { length: 0.16, loudness: 0.6 }));
  for (const moment of script.moments) soundMoment(stage, moment);
  if (stage.performer.paced(script.ms) === 0) return;

  keepOldTiles(scene, script);
  changeBlobs(scene, script);
  for (const moment of script.moments) showMoment(scene, moment);
}
