// Which of the phone game's six colours a pixel is. Screens and the game's own lighting change a shade, but hardly its hue.

/** Red, green, blue and alpha for each pixel, in reading order, as a canvas gives them. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

export const BACKGROUND = 0;
/** The phone's black is our sixth colour. */
export const BLACK = 6;
/** The shadow under the board, or a black blob at the height of its pulse. */
export const GREY = 7;

/** Of the first five colours, in degrees. */
const HUES = [354, 53, 83, 208, 260];
const FARTHEST_HUE = 32;
/** A hue this much nearer to one colour than to the next leaves no doubt. */
const SURE_MARGIN = 10;
const LEAST_CHROMA = 36;
const LIGHTEST_BLACK = 135;
const LIGHTEST_GREY = 185;

export interface Shade {
  readonly colour: number;
  readonly isSure: boolean;
}

function hueOf(red: number, green: number, blue: number, chroma: number): number {
  if (red >= green && red >= blue) return (60 * (green - blue)) / chroma + (green < blue ? 360 : 0);
  return green >= blue ? 120 + (60 * (blue - red)) / chroma : 240 + (60 * (red - green)) / chroma;
}

const SHADES_BY_HUE = Array.from({ length: 361 }, (_, hue): Shade => {
  const distances = HUES.map((each) => Math.min(Math.abs(hue - each), 360 - Math.abs(hue - each)));
  const [nearest, next] = distances.toSorted((a, b) => a - b);
  const colour = nearest > FARTHEST_HUE ? BACKGROUND : distances.indexOf(nearest) + 1;
  return { colour, isSure: next - nearest >= SURE_MARGIN && nearest <= FARTHEST_HUE - SURE_MARGIN };
});
const [LIGHT, MIDDLING, DARK] = [BACKGROUND, GREY, BLACK].map((colour) => ({ colour, isSure: colour !== GREY }));

export function shadeAt({ width, data }: Pixels, x: number, y: number): Shade {
  const at = 4 * (y * width + x);
  const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
  const lightest = Math.max(red, green, blue);
  const chroma = lightest - Math.min(red, green, blue);
  if (data[at + 3] < 128) return LIGHT;
  if (chroma >= LEAST_CHROMA) return SHADES_BY_HUE[Math.round(hueOf(red, green, blue, chroma))];
  if (lightest <= LIGHTEST_BLACK) return DARK;
  return lightest <= LIGHTEST_GREY ? MIDDLING : LIGHT;
}
