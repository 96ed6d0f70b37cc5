// A set of cells is two 28-bit halves, small enough for V8 never to box them. Each half runs from its edge of the board
// to the centre column, which both hold, so swapping the halves mirrors the board. The top bit of a column stays clear.
//
//        left half        right half
//     5  12  19  26     26  19  12   5
//     :   :   :   :      :   :   :   :
//     1   8  15  22     22  15   8   1
//     0   7  14  21     21  14   7   0

const LANE = 7;
const COLUMN = 0b111111;

const BOTTOM_ROW = 1 | (1 << LANE) | (1 << (2 * LANE)) | (1 << (3 * LANE));
export const HALF = BOTTOM_ROW * COLUMN;
/** A half without the centre column. */
export const WING = HALF >> LANE;
/** Rows 1, 3 and 5, counted from the bottom. */
export const ODD_ROWS = BOTTOM_ROW * 0b010101;
export const EVEN_ROWS = BOTTOM_ROW * 0b101010;

/** The cells of each column in the left half, and in the right. */
export const LEFT_CELLS = Int32Array.of(COLUMN, COLUMN << LANE, COLUMN << (2 * LANE), COLUMN << (3 * LANE), 0, 0, 0);
export const RIGHT_CELLS = LEFT_CELLS.toReversed();

/** The cells of a half where a disc would land. */
export const landings = (filled: number): number => (filled + BOTTOM_ROW) & HALF;

/** The cells of a half that lie above the lowest of `cells` in their column. */
export function above(cells: number): number {
  const capped = cells | (BOTTOM_ROW << 6);
  return ~(capped ^ (capped - BOTTOM_ROW)) & HALF;
}

export function countCells(left: number, right: number): number {
  const wing = right & WING;
  const leftPairs = left - ((left >> 1) & 0x5555555);
  const wingPairs = wing - ((wing >> 1) & 0x5555555);
  const nibbles =
    (leftPairs & 0x3333333) + ((leftPairs >> 2) & 0x3333333) + (wingPairs & 0x3333333) + ((wingPairs >> 2) & 0x3333333);
  return Math.imul((nibbles & 0xf0f0f0f) + ((nibbles >> 4) & 0xf0f0f0f), 0x1010101) >> 24;
}

/** The cells of the `near` half, empty or not, that make a line of four with three of the given discs. */
export function completions(near: number, far: number): number {
  // The discs that lie one, two and three columns inward of each cell, and outward.
  const in1 = (near >> 7) | ((far & 0xfc000) << 7);
  const in2 = (in1 >> 7) | ((far & 0x1f80) << 14);
  const in3 = (in2 >> 7) | ((far & 0x3f) << 21);
  const out1 = near << 7;
  const out2 = near << 14;
  const out3 = near << 21;

  const down = (near << 1) & (near << 2) & (near << 3);
  const across = (in1 & in2 & (in3 | out1)) | (out1 & out2 & (out3 | in1));
  const rising =
    ((in1 >> 1) & (in2 >> 2) & ((in3 >> 3) | (out1 << 1))) | ((out1 << 1) & (out2 << 2) & ((out3 << 3) | (in1 >> 1)));
  const falling =
    ((in1 << 1) & (in2 << 2) & ((in3 << 3) | (out1 >> 1))) | ((out1 >> 1) & (out2 >> 2) & ((out3 >> 3) | (in1 << 1)));
  return (down | across | rising | falling) & HALF;
}

export function hasFour(left: number, right: number): boolean {
  const in1 = (left >> 7) | ((right & 0xfc000) << 7);
  const in2 = (in1 >> 7) | ((right & 0x1f80) << 14);
  const in3 = (in2 >> 7) | ((right & 0x3f) << 21);
  // Every line that is not upright starts in the left half.
  const onward = (in1 & in2 & in3) | ((in1 >> 1) & (in2 >> 2) & (in3 >> 3)) | ((in1 << 1) & (in2 << 2) & (in3 << 3));
  const leftPairs = left & (left >> 1);
  const rightPairs = right & (right >> 1);
  return ((left & onward) | (leftPairs & (leftPairs >> 2)) | (rightPairs & (rightPairs >> 2))) !== 0;
}
