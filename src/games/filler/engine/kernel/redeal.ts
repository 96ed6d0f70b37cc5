import { and, fromWords, MOST_WORDS, or, spreadWord, without, wordOf, wordsIn } from './cells';
import { COLOURS, Position, SHUFFLE } from './position';
import { randomBelow, seedRandom } from './random';
import { fold, foldCells } from './table';

/** Each colour's words while they are dealt, with an empty word on either side. */
const PLANE_BYTES = 8 * (MOST_WORDS + 2);
const PLANES = memory.data(COLOURS * PLANE_BYTES, 8);

// @inline
function addressOf(colour: i32, word: i32): usize {
  return PLANES + (colour - 1) * PLANE_BYTES + 8 * (word + 1);
}

/**
 * Gives colours to the cells that the last move bombed or shuffled, as the rules would from the seed `sample`.
 * It is apart from `play` because most positions are only evaluated, and no evaluation looks at colours.
 */
export function redeal<Cells>(position: Position<Cells>, sample: u32): void {
  const before = position.previous();
  const colour = position.seat === before.seat ? position.ownColour : position.otherColour;
  const bombed = without(position.unclaimed, before.unclaimed);
  seedRandom(sample);
  deal(position, bombed);
  if (before.fires(colour, SHUFFLE)) deal(position, position.unclaimed);
  position.redealKey = foldCells(fold(before.redealKey, sample), position.unclaimed) | 1;
  position.awaitsRedeal = false;
}

function deal<Cells>(position: Position<Cells>, cells: Cells): void {
  const kept = without(position.unclaimed, cells);
  for (let colour = 1; colour <= COLOURS; colour++) {
    let showing = and(position.layer(colour), kept);
    if (colour === position.ownColour) showing = or(showing, position.ownBlob);
    if (colour === position.otherColour) showing = or(showing, position.otherBlob);
    for (let word = 0; word < MOST_WORDS; word++) {
      store<u64>(addressOf(colour, word), word < wordsIn<Cells>() ? wordOf(showing, word) : 0);
    }
  }
  for (let word = 0; word < wordsIn<Cells>(); word++) {
    for (let bits = wordOf(cells, word); bits !== 0; bits &= bits - 1) dealCell(word, bits & -bits);
  }
  for (let colour = 1; colour <= COLOURS; colour++) position.setLayer(colour, fromWords<Cells>(addressOf(colour, 0)));
}

/** Picks a colour unlike every cell that this one touches. */
function dealCell(word: i32, bit: u64): void {
  const above = spreadWord(0, 0, bit);
  const beside = spreadWord(0, bit, 0);
  const below = spreadWord(bit, 0, 0);
  let options = 0;
  for (let colour = 1; colour <= COLOURS; colour++) {
    const at = addressOf(colour, word);
    const touching = (load<u64>(at - 8) & above) | (load<u64>(at) & beside) | (load<u64>(at + 8) & below);
    options |= i32(touching === 0) << colour;
  }
  for (let skipped = randomBelow(popcnt(options)); skipped > 0; skipped--) options &= options - 1;
  const chosen = addressOf(ctz(options), word);
  store<u64>(chosen, load<u64>(chosen) | bit);
}
