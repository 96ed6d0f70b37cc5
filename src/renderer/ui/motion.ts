import type { Settings } from '../../features/settings/settings.ts';
import { settings } from '../accounts/login.ts';
import { EASE_OUT, type Timing } from './timing.ts';

const TIME_SCALES: Readonly<Record<Settings['animationSpeed'], number>> = { slow: 1.7, normal: 1, fast: 0.55, off: 0 };
const CONFETTI_COLOURS = ['gold', 'red', 'aqua', 'leaf', 'purple', 'pink'];
const HANDFUL = 28;

/** How long something lasts for this user, if it lasts `ms` at normal speed. 0 if they want no motion. */
export function paced(ms: number): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : ms * TIME_SCALES[settings().animationSpeed];
}

/** Plays keyframes that lead up to how the element already looks, so that nothing is lost if they are cut or skipped. */
export function animate(element: Element | null, keyframes: Keyframe[], timing: Timing): Animation | undefined {
  const { duration, delay = 0, easing = EASE_OUT } = timing;
  if (paced(duration) === 0) return undefined;
  return element?.animate(keyframes, { duration: paced(duration), delay: paced(delay), easing, fill: 'backwards' });
}

/** Puts `element` in `parent` for the length of one animation. */
export function showBriefly(parent: ParentNode, element: Element, keyframes: Keyframe[], timing: Timing): void {
  const animation = animate(element, keyframes, timing);
  if (!animation) return;
  element.ariaHidden = 'true';
  parent.append(element);
  void animation.finished.then(() => element.remove());
}

/** Throws one piece from a point of the window. It rises by `across` and `up`, and flutters down by `fall`, in pixels. */
function throwPiece(index: number, from: DOMPointInit, across: number, up: number, fall: number, timing: Timing): void {
  const piece = document.createElement('div');
  Object.assign(piece.style, {
    position: 'fixed',
    left: `${from.x}px`,
    top: `${from.y}px`,
    width: '0.6rem',
    height: index % 4 === 0 ? '0.6rem' : '1rem',
    borderRadius: index % 4 === 0 ? '50%' : '2px',
    background: `var(--paint-${CONFETTI_COLOURS[index % CONFETTI_COLOURS.length]})`,
    opacity: 0,
    pointerEvents: 'none',
  });
  const flight = [
    { translate: '0 0', rotate: '1 1 1 0turn', opacity: 0, easing: EASE_OUT },
    { opacity: 1, offset: 0.02 },
    { translate: `${across}px ${-up}px`, offset: 0.35, easing: 'ease-in' },
    { opacity: 1, offset: 0.85 },
    { translate: `${1.25 * across}px ${fall - up}px`, rotate: `1 1 1 ${2 + 3 * Math.random()}turn`, opacity: 0 },
  ];
  showBriefly(document.body, piece, flight, { ...timing, easing: 'linear' });
}

/** Throws a handful of confetti from an element, for a small success. */
export function celebrate(element: Element): void {
  const { left, top, width, height } = element.getBoundingClientRect();
  const from = { x: left + width / 2, y: top + Math.min(height / 2, 48) };
  for (let index = 0; index < HANDFUL; index++) {
    const [angle, reach] = [(2 * Math.PI * index) / HANDFUL, 50 + 80 * Math.random()];
    throwPiece(index, from, reach * Math.cos(angle), 0.6 * reach * Math.sin(angle) + 16, 60, { duration: 1100 });
  }
}

/** Fires confetti over the whole window, from both of its lower corners. */
export function showerConfetti(volleys: number): void {
  for (let index = 0; index < 2 * HANDFUL * volleys; index++) {
    const side = index % 2;
    const across = (side ? -1 : 1) * innerWidth * (0.05 + 0.5 * Math.random());
    const up = innerHeight * (0.45 + 0.5 * Math.random());
    const delay = 600 * Math.floor(index / (2 * HANDFUL)) + 150 * Math.random();
    const timing = { duration: 1900 + 800 * Math.random(), delay };
    throwPiece(index >> 1, { x: side * innerWidth, y: innerHeight }, across, up, 0.7 * innerHeight, timing);
  }
}
