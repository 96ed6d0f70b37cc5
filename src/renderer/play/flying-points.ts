import { signed } from '../ui/format.ts';
import { showBriefly } from '../ui/motion.ts';
import { SPRING } from '../ui/timing.ts';

export const FLIGHT_MS = 520;

function middleOf(element: Element): string {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`;
}

/** Pops up a number over `from`, and sends it to `to`. The styles of `parent` give `.points` its look. */
export function flyPoints(parent: ParentNode, points: number, from: Element, to: Element): void {
  const chip = document.createElement('div');
  chip.className = `points figures ${points < 0 ? 'lost' : ''}`;
  chip.textContent = signed(points);
  const start = middleOf(from);
  const flight = [
    { translate: start, scale: 0.3, easing: SPRING },
    { translate: start, scale: 1.15, offset: 0.4, easing: 'cubic-bezier(0.5, 0, 0.8, 0.6)' },
    { translate: middleOf(to), scale: 0.7 },
  ];
  showBriefly(parent, chip, flight, { duration: FLIGHT_MS, easing: 'linear' });
}
