// One step of gradient descent on the network, in floating point. Only build/generators/reversi calls it.

const VECTOR_BYTES: usize = 64;
/** A larger error, in the output's unit of 16 discs, pulls no harder than this. */
const LARGEST_PULL: f32 = 0.75;
const HEAD_RATE: f32 = 0.03;

const HIDDEN = memory.data(<i32>VECTOR_BYTES, 16);

// @inline
function total(vector: v128): f32 {
  const twos = f32x4.add(vector, v128.shuffle<f32>(vector, vector, 2, 3, 0, 1));
  return f32x4.extract_lane(twos, 0) + f32x4.extract_lane(twos, 1);
}

// @inline
function addScaled(address: usize, vector: v128, scale: v128): void {
  v128.store(address, f32x4.add(v128.load(address), f32x4.mul(vector, scale)));
}

// @inline
function positive(vector: v128): v128 {
  return f32x4.pmax(vector, f32x4.splat(0));
}

function sumHidden(sample: usize, end: usize, weights: usize): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let lane = sample; lane < end; lane += 4) {
    const vector = weights + load<usize>(lane) * VECTOR_BYTES;
    a = f32x4.add(a, v128.load(vector));
    b = f32x4.add(b, v128.load(vector, 16));
    c = f32x4.add(c, v128.load(vector, 32));
    d = f32x4.add(d, v128.load(vector, 48));
  }
  v128.store(HIDDEN, a);
  v128.store(HIDDEN, b, 16);
  v128.store(HIDDEN, c, 32);
  v128.store(HIDDEN, d, 48);
}

/** Gives the pull on four of the hidden units, and moves their weights in the head. */
// @inline
function pullThrough(head: usize, offset: usize, pull: f32, rate: f32): v128 {
  const hidden = v128.load(HIDDEN + offset);
  const slopeIfPositive = v128.and(v128.load(head + offset, VECTOR_BYTES), f32x4.gt(hidden, f32x4.splat(0)));
  const slope = f32x4.add(v128.load(head + offset), slopeIfPositive);
  const step = f32x4.splat(pull * rate * HEAD_RATE);
  addScaled(head + offset, hidden, step);
  addScaled(head + offset + VECTOR_BYTES, positive(hidden), step);
  return f32x4.mul(slope, f32x4.splat(pull));
}

/**
 * Learns from the parameters that are listed from `sample` to `end`, and gives the error before the step. By AdaGrad:
 * each parameter's steps shrink with its `experience`, the sum of the squares of the pulls on it.
 */
export function learn(
  sample: usize,
  end: usize,
  target: f32,
  weights: usize,
  experience: usize,
  head: usize,
  rate: f32,
): f32 {
  sumHidden(sample, end, weights);
  let output = f32x4.splat(0);
  for (let offset: usize = 0; offset < VECTOR_BYTES; offset += 16) {
    const hidden = v128.load(HIDDEN + offset);
    output = f32x4.add(output, f32x4.mul(hidden, v128.load(head + offset)));
    output = f32x4.add(output, f32x4.mul(positive(hidden), v128.load(head + offset, VECTOR_BYTES)));
  }
  const error = target - total(output);
  const pull = max(-LARGEST_PULL, min(error, LARGEST_PULL));
  const a = pullThrough(head, 0, pull, rate);
  const b = pullThrough(head, 16, pull, rate);
  const c = pullThrough(head, 32, pull, rate);
  const d = pullThrough(head, 48, pull, rate);
  const square = total(
    f32x4.add(f32x4.add(f32x4.mul(a, a), f32x4.mul(b, b)), f32x4.add(f32x4.mul(c, c), f32x4.mul(d, d))),
  );
  for (let lane = sample; lane < end; lane += 4) {
    const parameter = load<usize>(lane);
    const squares = load<f32>(experience + 4 * parameter) + square;
    store<f32>(experience + 4 * parameter, squares);
    const step = f32x4.splat(rate / sqrt(squares));
    const vector = weights + parameter * VECTOR_BYTES;
    addScaled(vector, a, step);
    addScaled(vector + 16, b, step);
    addScaled(vector + 32, c, step);
    addScaled(vector + 48, d, step);
  }
  return error;
}
