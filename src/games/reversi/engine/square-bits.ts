import { countBits } from './bits.ts';

// The 8 × 8 board as bitboards in 32-bit halves: rows 1 to 4 are the low half, and a cell is 8 × its row + its column.
// Positions lie in `words` and are passed by their offset, as Electron allocates for any argument over 31 bits.
export const OWN_LOW = 0;
export const OWN_HIGH = 1;
export const OTHER_LOW = 2;
export const OTHER_HIGH = 3;
export const PLACEMENTS_LOW = 4;
export const PLACEMENTS_HIGH = 5;
export const POSITION = 6;

export const words = new Int32Array(POSITION * 1024);

const FIRST_COLUMN = 0x01010101;
const INNER_COLUMNS = 0x7e7e7e7e;
/** Multiplying by these turns half a column into four bits of the top byte, and four bits into half a column. */
const GATHER_COLUMN = 0x01020408;
const SPREAD_COLUMN = 0x00204081;

// For each place in a line of eight and each byte: the ends of the runs of those discs that start beside the place,
// and the cells between the place and those ends.
const runEnds = new Uint8Array(8 * 256);
const between = new Uint8Array(8 * 256);
/** How many discs flip in a line that is full but for the place, by the byte of the mover's discs. */
const lastFlips = new Uint8Array(8 * 256);
/** For each cell, the halves of its falling and its rising diagonal. */
const diagonals = new Int32Array(4 * 64);

export function fillLineTables(): void {
  for (let entry = 0; entry < runEnds.length; entry++) {
    const [start, byte] = [entry >> 8, entry & 0xff];
    for (const step of [-1, 1]) {
      let end = start + step;
      while (end >= 0 && (byte >> end) & 1) end += step;
      if (end >= 0 && end < 8) runEnds[entry] |= 1 << end;
      let run = 0;
      for (end = start + step; end >= 0 && end < 8 && !((byte >> end) & 1); end += step) run |= 1 << end;
      if (end >= 0 && end < 8) between[entry] |= run;
    }
    lastFlips[entry] = countBits(between[entry]);
  }
  for (let cell = 0; cell < 64; cell++) {
    for (let other = 0; other < 64; other++) {
      const [down, across] = [(other >> 3) - (cell >> 3), (other & 7) - (cell & 7)];
      if (down === across) diagonals[4 * cell + (other >> 5)] |= 1 << other;
      if (down === -across) diagonals[4 * cell + 2 + (other >> 5)] |= 1 << other;
    }
  }
}

/** Writes at `to` the position after a placement, unless that would flip nothing. */
export function place(at: number, cell: number, to: number): boolean {
  const ownLow = words[at + OWN_LOW];
  const ownHigh = words[at + OWN_HIGH];
  const otherLow = words[at + OTHER_LOW];
  const otherHigh = words[at + OTHER_HIGH];
  const column = cell & 7;
  const byColumn = column << 8;
  const byRow = (cell >> 3) << 8;
  const ifHigh = -(cell >> 5) | 0;

  // Each of the four lines is squeezed into a byte, looked up, and spread out again.
  const rowShift = cell & 24;
  let own = (((ownLow & ~ifHigh) | (ownHigh & ifHigh)) >> rowShift) & 0xff;
  let other = (((otherLow & ~ifHigh) | (otherHigh & ifHigh)) >> rowShift) & 0xff;
  let flips = between[byColumn | (runEnds[byColumn | other] & own)] << rowShift;
  let low = flips & ~ifHigh;
  let high = flips & ifHigh;

  own = ((ownLow >> column) & FIRST_COLUMN) | (((ownHigh >> column) & FIRST_COLUMN) << 4);
  other = ((otherLow >> column) & FIRST_COLUMN) | (((otherHigh >> column) & FIRST_COLUMN) << 4);
  other = runEnds[byRow | (Math.imul(other, GATHER_COLUMN) >>> 24)];
  flips = between[byRow | (other & (Math.imul(own, GATHER_COLUMN) >>> 24))];
  low |= (Math.imul(flips & 15, SPREAD_COLUMN) & FIRST_COLUMN) << column;
  high |= (Math.imul(flips >> 4, SPREAD_COLUMN) & FIRST_COLUMN) << column;

  for (let diagonal = 4 * cell; diagonal < 4 * cell + 4; diagonal += 2) {
    const lowMask = diagonals[diagonal];
    const highMask = diagonals[diagonal + 1];
    own = Math.imul((ownLow & lowMask) | (ownHigh & highMask), FIRST_COLUMN) >>> 24;
    other = Math.imul((otherLow & lowMask) | (otherHigh & highMask), FIRST_COLUMN) >>> 24;
    flips = Math.imul(between[byColumn | (runEnds[byColumn | other] & own)], FIRST_COLUMN);
    low |= flips & lowMask;
    high |= flips & highMask;
  }
  if ((low | high) === 0) return false;

  words[to + OWN_LOW] = otherLow ^ low;
  words[to + OWN_HIGH] = otherHigh ^ high;
  words[to + OTHER_LOW] = ownLow | low | ((1 << cell) & ~ifHigh);
  words[to + OTHER_HIGH] = ownHigh | high | ((1 << cell) & ifHigh);
  return true;
}

export function pass(at: number, to: number): void {
  words[to + OWN_LOW] = words[at + OTHER_LOW];
  words[to + OWN_HIGH] = words[at + OTHER_HIGH];
  words[to + OTHER_LOW] = words[at + OWN_LOW];
  words[to + OTHER_HIGH] = words[at + OWN_HIGH];
}

/** How many discs the side whose halves are at `side` would flip by filling the board's last empty cell. */
export function countLastFlips(side: number, cell: number): number {
  const low = words[side];
  const high = words[side + 1];
  const column = cell & 7;
  const byColumn = column << 8;
  const inColumn = ((low >> column) & FIRST_COLUMN) | (((high >> column) & FIRST_COLUMN) << 4);
  const falling = (low & diagonals[4 * cell]) | (high & diagonals[4 * cell + 1]);
  const rising = (low & diagonals[4 * cell + 2]) | (high & diagonals[4 * cell + 3]);
  return (
    lastFlips[byColumn | ((words[side + (cell >> 5)] >> (cell & 24)) & 0xff)] +
    lastFlips[((cell >> 3) << 8) | (Math.imul(inColumn, GATHER_COLUMN) >>> 24)] +
    lastFlips[byColumn | (Math.imul(falling, FIRST_COLUMN) >>> 24)] +
    lastFlips[byColumn | (Math.imul(rising, FIRST_COLUMN) >>> 24)]
  );
}

/** Writes the mover's placements into the position. */
export function findPlacements(at: number): void {
  const ownLow = words[at + OWN_LOW];
  const ownHigh = words[at + OWN_HIGH];
  const otherLow = words[at + OTHER_LOW];
  const otherHigh = words[at + OTHER_HIGH];
  const innerLow = otherLow & INNER_COLUMNS;
  const innerHigh = otherHigh & INNER_COLUMNS;

  // Rightward, a carry runs through the other's discs. Leftward, runs grow by one, one, two and two.
  let low = (innerLow + (innerLow & (ownLow << 1))) | 0;
  let high = (innerHigh + (innerHigh & (ownHigh << 1))) | 0;
  let run = innerLow & (ownLow >>> 1);
  let twos = innerLow & (innerLow >>> 1);
  run |= innerLow & (run >>> 1);
  run |= twos & (run >>> 2);
  low |= (run | (twos & (run >>> 2))) >>> 1;
  run = innerHigh & (ownHigh >>> 1);
  twos = innerHigh & (innerHigh >>> 1);
  run |= innerHigh & (run >>> 1);
  run |= twos & (run >>> 2);
  high |= (run | (twos & (run >>> 2))) >>> 1;

  // In the other directions a run grows by up to three rows in the half where it starts, then by three in the other.
  for (let step = 7; step <= 9; step++) {
    const lowRuns = step === 8 ? otherLow : innerLow;
    const highRuns = step === 8 ? otherHigh : innerHigh;
    const across = 32 - step;

    run = lowRuns & (ownLow << step);
    run |= lowRuns & (run << step);
    run |= lowRuns & (run << step);
    low |= run << step;
    high |= run >>> across;
    run = highRuns & ((ownHigh << step) | ((ownLow | run) >>> across));
    run |= highRuns & (run << step);
    run |= highRuns & (run << step);
    high |= run << step;

    run = highRuns & (ownHigh >>> step);
    run |= highRuns & (run >>> step);
    run |= highRuns & (run >>> step);
    high |= run >>> step;
    low |= run << across;
    run = lowRuns & ((ownLow >>> step) | ((ownHigh | run) << across));
    run |= lowRuns & (run >>> step);
    run |= lowRuns & (run >>> step);
    low |= run >>> step;
  }
  words[at + PLACEMENTS_LOW] = low & ~(ownLow | otherLow);
  words[at + PLACEMENTS_HIGH] = high & ~(ownHigh | otherHigh);
}

/** The number of bits in the two halves at `at`. */
export const countHalves = (at: number): number => countBits(words[at]) + countBits(words[at + 1]);
