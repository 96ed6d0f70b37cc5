export const EASE_OUT = 'cubic-bezier(0.2, 0.7, 0.3, 1)';
/** Overshoots a little, and settles. */
export const SPRING = 'cubic-bezier(0.3, 1.6, 0.5, 1)';

/** In milliseconds at normal speed. */
export interface Timing {
  readonly duration: number;
  readonly delay?: number;
  readonly easing?: string;
}
