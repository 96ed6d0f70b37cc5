// Builds the line's first position from the cells that the host describes.
import { addCell, fromWords, grow, MOST_WORDS, none, or, releaseScratch, SCRATCH, setGrid } from './cells';
import { notePowerUps } from './evaluation';
import { addToFirstBlob, COLOURS, forgetFirstBlobs, Position, POWER_UP_KINDS, setHolders } from './position';

/** The words of each set that is being described: two blobs, each colour, and each kind of power-up. */
const FIRST_COLOUR = 2;
const FIRST_KIND = FIRST_COLOUR + COLOURS;
const SET_BYTES = 8 * MOST_WORDS;
const DESCRIBED_BYTES = (FIRST_KIND + POWER_UP_KINDS) * SET_BYTES;
const DESCRIBED = memory.data(DESCRIBED_BYTES, 16);

function described<Cells>(set: i32): Cells {
  return fromWords<Cells>(DESCRIBED + set * SET_BYTES);
}

export function clearBoard(columns: i32, rows: i32): void {
  setGrid(columns, rows);
  forgetFirstBlobs();
  memory.fill(DESCRIBED, 0, DESCRIBED_BYTES);
}

/** A blob's cells must come oldest first. */
export function addClaimed(cell: i32, seat: i32): void {
  addCell(DESCRIBED + seat * SET_BYTES, cell);
  addToFirstBlob(seat, cell);
}

export function addUnclaimed(cell: i32, colour: i32): void {
  addCell(DESCRIBED + (FIRST_COLOUR + colour - 1) * SET_BYTES, cell);
}

export function addPowerUp(cell: i32, kind: i32): void {
  addCell(DESCRIBED + (FIRST_KIND + kind) * SET_BYTES, cell);
}

export function layOutCells<Cells>(position: Position<Cells>): void {
  releaseScratch(SCRATCH);
  position.unclaimed = position.powered = none<Cells>();
  for (let colour = 1; colour <= COLOURS; colour++) {
    position.setLayer(colour, described<Cells>(FIRST_COLOUR + colour - 1));
    position.unclaimed = or(position.unclaimed, position.layer(colour));
  }
  for (let kind = 0; kind < POWER_UP_KINDS; kind++) {
    const cells = described<Cells>(FIRST_KIND + kind);
    setHolders(kind, cells);
    position.powered = or(position.powered, cells);
  }
  position.ownBlob = described<Cells>(position.seat);
  position.otherBlob = described<Cells>(position.seat ^ 1);
  position.ownRim = grow(position.ownBlob, position.unclaimed);
  position.otherRim = grow(position.otherBlob, position.unclaimed);
  notePowerUps<Cells>();
}
