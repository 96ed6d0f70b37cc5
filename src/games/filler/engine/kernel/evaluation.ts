// Master's estimate of the final margin: a weighted count of the cells and power-ups in each zone of the board.
// None of it depends on colours.
import { and, count, grow, isEmpty, none, or, without, wordOf, wordsIn } from './cells';
import { holders, Position, POWER_UP_KINDS } from './position';

/**
 * Where a cell can lie, for each side in turn: sealed off by it; or contested, and on its rim, or at least 1, 2 or 4
 * steps nearer to it. The last zone is every contested cell. Zones overlap.
 */
const ZONES_PER_SIDE = 5;
const ZONES = 2 * ZONES_PER_SIDE + 1;
const CONTESTED = ZONES - 1;
/** The cells in each zone come first, then each kind of power-up in each zone, then these three. */
const TO_MOVE = ZONES * (1 + POWER_UP_KINDS);
const OWN_RESTRICTED = TO_MOVE + 1;
const OTHER_RESTRICTED = TO_MOVE + 2;
const FEATURE_COUNT = TO_MOVE + 3;

/** With this many contested cells or more, a game counts as wide open. */
const WIDE_OPEN: f32 = 100;

/** Points for each feature when nothing is contested, and how many more when the game is wide open. */
const weights = new StaticArray<f32>(2 * FEATURE_COUNT);
/** The first feature of the power-up on each bit of each word. */
const featureOfBit = new StaticArray<u8>(256);

export function setWeight(feature: i32, closed: f32, opening: f32): void {
  weights[2 * feature] = closed;
  weights[2 * feature + 1] = opening;
}

export function notePowerUps<Cells>(): void {
  for (let kind = 0; kind < POWER_UP_KINDS; kind++) {
    for (let word = 0; word < wordsIn<Cells>(); word++) {
      for (let bits = wordOf(holders<Cells>(kind), word); bits !== 0; bits &= bits - 1) {
        featureOfBit[64 * word + i32(ctz(bits))] = u8(ZONES * (1 + kind));
      }
    }
  }
}

/** A feature's two weights, in the first two lanes. */
// @inline
function weightsOf(feature: i32): v128 {
  return v128.load64_zero(changetype<usize>(weights) + 8 * feature);
}

// @inline
function worthOfZone<Cells>(zone: i32, cells: Cells, powered: Cells): v128 {
  let worth = f32x4.mul(weightsOf(zone), f32x4.splat(f32(count(cells))));
  const powerUps = and(cells, powered);
  if (isEmpty(powerUps)) return worth;
  for (let word = 0; word < wordsIn<Cells>(); word++) {
    for (let bits = wordOf(powerUps, word); bits !== 0; bits &= bits - 1) {
      worth = f32x4.add(worth, weightsOf(zone + featureOfBit[64 * word + i32(ctz(bits))]));
    }
  }
  return worth;
}

export function estimateMargin<Cells>(position: Position<Cells>): f32 {
  const unclaimed = position.unclaimed;
  // Each blob floods the board as if the other stood still. These are its reach now, and one to three steps ago.
  let own = position.ownRim;
  let own1 = none<Cells>();
  let own2 = own1;
  let own3 = own1;
  let other = position.otherRim;
  let other1 = own1;
  let other2 = own1;
  let other3 = own1;
  let ownByOne = own1;
  let ownByTwo = own1;
  let ownByFour = own1;
  let otherByOne = own1;
  let otherByTwo = own1;
  let otherByFour = own1;
  do {
    ownByOne = or(ownByOne, without(own, other));
    ownByTwo = or(ownByTwo, without(own1, other));
    ownByFour = or(ownByFour, without(own3, other));
    otherByOne = or(otherByOne, without(other, own));
    otherByTwo = or(otherByTwo, without(other1, own));
    otherByFour = or(otherByFour, without(other3, own));
    own3 = own2;
    own2 = own1;
    own1 = own;
    own = grow(own, unclaimed);
    other3 = other2;
    other2 = other1;
    other1 = other;
    other = grow(other, unclaimed);
  } while (!isEmpty(or(without(own, own1), without(other, other1))));

  const contested = and(own, other);
  const powered = position.powered;
  let worth = f32x4.add(weightsOf(TO_MOVE), worthOfZone(CONTESTED, contested, powered));
  worth = f32x4.add(worth, worthOfZone(0, without(own, other), powered));
  worth = f32x4.add(worth, worthOfZone(1, and(contested, position.ownRim), powered));
  worth = f32x4.add(worth, worthOfZone(2, and(contested, ownByOne), powered));
  worth = f32x4.add(worth, worthOfZone(3, and(contested, ownByTwo), powered));
  worth = f32x4.add(worth, worthOfZone(4, and(contested, ownByFour), powered));
  worth = f32x4.add(worth, worthOfZone(ZONES_PER_SIDE, without(other, own), powered));
  worth = f32x4.add(worth, worthOfZone(ZONES_PER_SIDE + 1, and(contested, position.otherRim), powered));
  worth = f32x4.add(worth, worthOfZone(ZONES_PER_SIDE + 2, and(contested, otherByOne), powered));
  worth = f32x4.add(worth, worthOfZone(ZONES_PER_SIDE + 3, and(contested, otherByTwo), powered));
  worth = f32x4.add(worth, worthOfZone(ZONES_PER_SIDE + 4, and(contested, otherByFour), powered));
  if (position.isOwnRestricted) worth = f32x4.add(worth, weightsOf(OWN_RESTRICTED));
  if (position.isOtherRestricted) worth = f32x4.add(worth, weightsOf(OTHER_RESTRICTED));

  const settled = position.margin + count(own) - count(other);
  const openness = sqrt<f32>(min<f32>(1, f32(count(contested)) / WIDE_OPEN));
  return f32(settled) + f32x4.extract_lane(worth, 0) + openness * f32x4.extract_lane(worth, 1);
}
