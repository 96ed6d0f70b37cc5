import { render } from 'lit';
import type { Timing } from '../../ui/timing.ts';
import type { Layout, Point } from '../layout.ts';
import type { Performer } from '../look.ts';

/** The board's own empty groups, from the lowest up. */
type Layer = 'under-tiles' | 'under-blobs' | 'over-all';

/** How a prop looks at a time. What a pose leaves out stays as it was. */
export type Pose = readonly [ms: number, look: Keyframe];

export const placedAt = ({ x, y }: Point, down = 0): Keyframe => ({ translate: `${x}px ${y + down}px` });

/** A running animation costs a frame sixty times a second, even if nothing moves. One that waits costs nothing. */
const stillUntil = (ms: number): Timing => ({ delay: ms - 1, duration: 1 });

/**
 * The board on which a move is performed. It already shows the position after the move. Props stand in for what was
 * there before, and leave when their part is over, so a performance can be cut short at any time.
 */
export class Stage {
  readonly frame: Element;
  readonly layout: Layout;
  readonly performer: Performer;

  constructor(frame: Element, layout: Layout, performer: Performer) {
    this.frame = frame;
    this.layout = layout;
    this.performer = performer;
  }

  find(selector: string): Element | null {
    return this.frame.querySelector(selector);
  }

  /** Takes a prop through its poses. The first pose holds from the start of the move. */
  play(layer: Layer, content: unknown, poses: readonly Pose[]): Element {
    const [[delay], [end]] = [poses[0], poses[poses.length - 1]];
    let look: Keyframe = { opacity: 1 };
    const keyframes = poses.map(([ms, change]) => {
      look = { ...look, easing: 'ease-in-out', ...change };
      return { ...look, offset: (ms - delay) / (end - delay) };
    });
    return this.#show(layer, content, keyframes, { delay, duration: end - delay, easing: 'linear' });
  }

  /** Keeps a prop still until `ms`. */
  hold(layer: Layer, content: unknown, ms: number): Element {
    return this.#show(layer, content, [], stillUntil(ms));
  }

  hideUntil(element: Element | null, ms: number): void {
    this.performer.animate(element, [{ visibility: 'hidden' }, { visibility: 'hidden' }], stillUntil(ms));
  }

  #show(layer: Layer, content: unknown, keyframes: Keyframe[], timing: Timing): Element {
    const prop = document.createElementNS('http://www.w3.org/2000/svg', 'g');
    render(content, prop);
    this.performer.showBriefly(this.find(`.${layer}`) ?? this.frame, prop, keyframes, timing);
    return prop;
  }
}
