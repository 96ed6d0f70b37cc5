// Searches to the end of the game. Each answers whether the mover's score reaches `beta`: with a lower bound if it
// does, and an upper bound if not.
import { countNode } from '../../../search/kernel/host';
import { DISC, evaluate } from './evaluation';
import { oddQuarters } from './last-moves';
import { estimate, sideOf } from './midgame';
import { bringForward, moveAt, setMove, takeCheapest } from './moves';
import { boundNearEnd, quickCost } from './near-end';
import {
  isOthello,
  isOver,
  listPlacements,
  NO_MOVE,
  PASS,
  passesFreely,
  play,
  Position,
  scoreAsItStands,
  survey,
} from './position';
import { ceilingOf } from './stability';
import { CERTAIN, INFINITE, Table } from './table';

/** A selective search's shallow look is tried only when the evaluation comes within this of the margin. */
const HOPEFUL: i32 = 3 * DISC;

// With more empty cells, more work at each position pays. Othello has a search of its own for all but the last of these.
const FEWEST_ORDERED: i32 = 4;
const FEWEST_STORED: i32 = 6;
const FEWEST_ESTIMATED: i32 = 7;
const FEWEST_FAR: i32 = 12;

/** From so many empty cells on, the ordering search is a ply deeper for every three more. */
const DEEPENS_FROM: i32 = 14;
/** A move's exact value matters to the order only within this of what is needed, and further on the losing side. */
const WINDOW_IF_WINNING: i32 = 10 * DISC;
const WINDOW_IF_LOSING: i32 = 14 * DISC;
const REPLY_COST: i32 = 2 * DISC;

/** 32 MB. */
const bounds = new Table(25);

/** Short of `CERTAIN`, the margin in discs by which a shallow search may settle a position. */
let confidence = CERTAIN;
/** Counts the results taken on trust. If a search leaves it unchanged, what it found is certain. */
let guesses: i32 = 0;

// @inline
function trusted(bound: i32, quality: i32): i32 {
  guesses += i32(quality < CERTAIN);
  return bound;
}

/** From one score to the next. Othello's are all even, and so is its `beta`. */
// @inline
function grain(): i32 {
  return 1 + i32(isOthello);
}

/** ProbCut: 1 if a search of about a quarter of the depth clears `beta` by the margin, and -1 if it misses by it. */
function likelySide(position: Position, beta: i32): i32 {
  const threshold = DISC * beta - (DISC / 2) * grain();
  const standing = evaluate(position) - threshold;
  const side = standing >= 0 ? 1 : -1;
  const margin = DISC * confidence;
  if (abs(standing) < margin - HOPEFUL) return 0;
  const depth = 2 * ((position.empties - 6) / 5) + (position.empties & 1);
  return sideOf(position, depth, threshold + side * margin) === side ? side : 0;
}

/** A lower bound that reaches `beta`, if the table already has one for some child. */
function knownFromChildren(position: Position, beta: i32): i32 {
  for (let place = position.moves, end = listPlacements(position); place < end; place += 4) {
    const child = play(position, moveAt(place));
    const reply = bounds.find(child.key, child.other);
    if (reply && reply.misses(grain() - beta, confidence)) return trusted(-reply.upper, reply.upperQuality);
  }
  return -INFINITE;
}

/** A proof needs only one good move at each of its player's turns: one that is good enough, and leaves few replies. */
function setCosts(position: Position, beta: i32, first: usize, end: usize): void {
  const depth = max(0, (position.empties - DEEPENS_FROM) / 3);
  const needed = DISC * (1 - beta);
  const odd = oddQuarters(~(position.own | position.other));
  for (let place = first; place < end; place += 4) {
    const move = moveAt(place);
    const child = play(position, move);
    survey(child);
    let cost = isOthello ? quickCost(child.own, child.other, child.placements, move, odd) : REPLY_COST * child.mobility;
    if (position.empties >= FEWEST_ESTIMATED) {
      cost += estimate(child, depth, needed - WINDOW_IF_WINNING, needed + WINDOW_IF_LOSING);
    }
    setMove(place, move, cost);
  }
}

/** Tries the moves until one reaches `beta`, and leaves that as the position's `best`. */
function boundOfMoves(position: Position, beta: i32, likeliest: i32): i32 {
  let end = listPlacements(position);
  let best = -INFINITE;
  // A free pass never earns more than the score as it stands, since the other side may pass too.
  if (passesFreely && scoreAsItStands(position) < beta) best = scoreAsItStands(position);
  else if (passesFreely || position.mobility === 0) {
    store<i32>(end, PASS);
    end += 4;
  }

  // The table's move goes first. It is often enough, and then the others need no order.
  const unordered = likeliest === NO_MOVE ? position.moves : bringForward(likeliest, position.moves, end);
  for (let place = position.moves; place < end && best < beta; place += 4) {
    if (place === unordered && place + 4 < end && position.empties >= FEWEST_ORDERED)
      setCosts(position, beta, place, end);
    const move = place < unordered ? likeliest : takeCheapest(place, end);
    best = max(best, -boundOf(play(position, move), grain() - beta));
    position.best = move;
  }
  return best;
}

function boundOf(position: Position, beta: i32): i32 {
  const empties = position.empties;
  if (isOthello && empties < FEWEST_FAR) return boundNearEnd(position.own, position.other, beta);
  countNode();
  const standing = scoreAsItStands(position);
  if (empties === 0 || (position.passesLeft === 1 && standing >= beta) || isOver(position)) return standing;
  if (empties < FEWEST_STORED) return boundOfMoves(position, beta, NO_MOVE);
  if (isOthello) {
    const ceiling = ceilingOf(position.own, position.other, empties, beta);
    if (ceiling < beta) return ceiling;
  }

  let likeliest = NO_MOVE;
  const known = bounds.find(position.key, position.other);
  if (known) {
    if (known.reaches(beta, confidence)) return trusted(known.lower, known.lowerQuality);
    if (known.misses(beta, confidence)) return trusted(known.upper, known.upperQuality);
    likeliest = known.move;
  }
  if (confidence < CERTAIN && empties >= FEWEST_FAR) {
    const side = likelySide(position, beta);
    if (side !== 0) return trusted(side > 0 ? beta : beta - grain(), confidence);
  }
  const recalled = empties > FEWEST_FAR ? knownFromChildren(position, beta) : -INFINITE;
  if (recalled >= beta) return recalled;

  const guessesBefore = guesses;
  const best = boundOfMoves(position, beta, likeliest);
  const entry = bounds.claim(position.key, position.other, min(empties, 255));
  const quality = guesses === guessesBefore ? CERTAIN : confidence;
  if (best >= beta) entry.setLower(best, quality, position.best);
  else entry.setUpper(best, quality);
  return best;
}

/** Takes any `beta`, even or odd. */
export function solve(position: Position, beta: i32, wanted: i32): i32 {
  confidence = wanted;
  return boundOf(position, isOthello ? beta + (beta & 1) : beta);
}

/** A move that earns the exact `score` of a position that is not over. */
export function findBest(position: Position, score: i32): i32 {
  confidence = CERTAIN;
  survey(position);
  boundOfMoves(position, score, bounds.moveOf(position.key, position.other));
  return position.best;
}
