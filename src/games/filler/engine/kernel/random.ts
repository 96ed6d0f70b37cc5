// The numbers of src/base/random.ts, so that from the same seed a re-deal falls as it does in the rules.

export function mix(hash: u32, value: u32): u32 {
  let bits = hash * 0x9e3779b1 + value + 0x7f4a7c15;
  bits = (bits ^ (bits >> 16)) * 0x85ebca6b;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35;
  return bits ^ (bits >> 16);
}

let key: u32 = 0;
let drawn: u32 = 0;

export function seedRandom(seed: u32): void {
  key = mix(seed, 0);
  drawn = 0;
}

export function randomBelow(limit: i32): i32 {
  return i32((u64(mix(key, drawn++)) * u64(limit)) >> 32);
}
