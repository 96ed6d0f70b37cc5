import type { Settings } from '../shared/settings.ts';
import { settings } from './state/login.ts';
import { EASE_OUT, type Timing } from './timing.ts';

const TIME_SCALES: Readonly<Record<Settings['animationSpeed'], number>> = { slow: 1.7, normal: 1, fast: 0.55, off: 0 };
const CONFETTI = { pieces: 28, colours: ['--gold', '--accent', '--good', '--danger'], ms: 1100 };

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
  animation.addEventListener('finish', () => element.remove());
}

/** Throws a handful of confetti from an element, for a win or a new best. */
export function celebrate(element: Element): void {
  const { left, top, width, height } = element.getBoundingClientRect();
  for (let index = 0; index < CONFETTI.pieces; index++) {
    const piece = document.createElement('div');
    Object.assign(piece.style, {
      position: 'fixed',
      left: `${left + width / 2}px`,
      top: `${top + Math.min(height / 2, 48)}px`,
      width: '0.4rem',
      height: '0.65rem',
      borderRadius: '2px',
      background: `var(${CONFETTI.colours[index % CONFETTI.colours.length]})`,
      pointerEvents: 'none',
    });
    const angle = (2 * Math.PI * index) / CONFETTI.pieces;
    const reach = 3 + 5 * Math.random();
    const [x, y] = [reach * Math.cos(angle), 0.6 * reach * Math.sin(angle)];
    const flight = [
      { translate: '0 0', rotate: '0turn', opacity: 1, easing: EASE_OUT },
      { translate: `${x}rem ${y - 1}rem`, opacity: 1, offset: 0.5, easing: 'ease-in' },
      { translate: `${1.1 * x}rem ${y + 2.5}rem`, rotate: `${x / 4}turn`, opacity: 0 },
    ];
    showBriefly(document.body, piece, flight, { duration: CONFETTI.ms, easing: 'linear' });
  }
}
