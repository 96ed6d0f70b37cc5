// Writes the book of exact opening scores: npm run script -- build/generators/connect4-score-book.ts
// It solves the likeliest positions first, so an unfinished book is of use. It can be stopped at any time, and goes on
// from the file that is there, though with an empty table. Delete all but the braces from the file to start afresh.
import { renameSync, writeFileSync } from 'node:fs';
import { range } from '../../src/base/arrays.ts';
import { Position } from '../../src/games/connect4/engine/position.ts';
import { Proof } from '../../src/games/connect4/engine/proof.ts';
import { scoreBook } from '../../src/games/connect4/engine/score-book.ts';
import { Solver } from '../../src/games/connect4/engine/solver.ts';
import { negated } from '../../src/games/connect4/score.ts';
import { Deadline } from '../../src/games/search/deadline.ts';

const FILE = new URL('../../src/games/connect4/engine/score-book.generated.json', import.meta.url);
const DRAFT = new URL(`${FILE.href}.tmp`);

/** A finished book scores every move of every position with fewer discs than this. */
const DISCS = 8;
/** How readily a player who is guessing picks each column. */
const APPEAL = [2, 2, 3, 5, 3, 2, 2];
/** How many times likelier a move is when no other has a better outcome. */
const SOUND_MOVE = 2.5;
const NODES_BETWEEN_SAVES = 20e6;

const NEVER = new Deadline(Infinity);
const book = scoreBook();
/** Keeps its 2 GB of bounds from one position to the next, so a proof pays for much of those below it. */
const solver = new Solver(27, book);

let savedAt = 0;

function save(): void {
  const pages = Object.entries(book.pages()).sort(([a], [b]) => a.localeCompare(b));
  writeFileSync(DRAFT, `${JSON.stringify(Object.fromEntries(pages), null, 1)}\n`);
  renameSync(DRAFT, FILE);
  savedAt = solver.nodes;
}

/** Adds a position's score, and that of its best move, which the table now gives for next to nothing. */
function record(position: Position, score: number): void {
  book.add(position, score);
  if (position.discs < DISCS) {
    const proof = new Proof(solver, position);
    proof.findScore(NEVER);
    if (book.scoreOfMove(position, proof.column) === null) book.add(position.after(proof.column), negated(score));
  }
  if (solver.nodes >= savedAt + NODES_BETWEEN_SAVES) save();
}

function scoreOfMove(position: Position, column: number): number {
  const known = book.scoreOfMove(position, column);
  if (known !== null) return known;
  solver.recall(position.after(column), 2);
  const proof = new Proof(solver, position, [column]);
  proof.findScore(NEVER);
  record(position.after(column), negated(proof.lower));
  return proof.lower;
}

interface Opening {
  readonly position: Position;
  /** That a game reaches the position or its mirror image. */
  readonly chance: number;
}

/** Scores every move of the openings, and gives those that they lead to. */
function extend(openings: readonly Opening[]): Opening[] {
  const reached = new Map<number, Opening>();
  for (const { position, chance } of openings) {
    const columns = position.columns().filter((column) => !position.wins().includes(column));
    const outcomes = columns.map((column) => Math.sign(scoreOfMove(position, column)));
    const best = position.wins().length > 0 ? Infinity : Math.max(...outcomes);
    const weights = columns.map((column, index) => APPEAL[column] * (outcomes[index] === best ? SOUND_MOVE : 1));
    const total = weights.reduce((sum, weight) => sum + weight);
    for (const [index, column] of columns.entries()) {
      const next = position.after(column);
      const earlier = reached.get(next.key())?.chance ?? 0;
      reached.set(next.key(), { position: next, chance: earlier + (chance * weights[index]) / total });
    }
  }
  return [...reached.values()];
}

/** Covers the openings that are at least this likely, and says whether that is all of them. */
function cover(leastChance: number): boolean {
  let openings: Opening[] = [{ position: Position.EMPTY, chance: 1 }];
  let isWhole = true;
  const shares = range(DISCS).map(() => {
    const likely = openings.filter(({ chance }) => chance >= leastChance).sort((a, b) => b.chance - a.chance);
    isWhole &&= likely.length === openings.length;
    openings = extend(likely);
    return `${Math.floor(100.001 * likely.reduce((sum, { chance }) => sum + chance, 0))}%`;
  });
  save();
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(
    `Games covered, by discs: ${shares.join(' ')}. ${Math.round(solver.nodes / 1e6)} million nodes, ${seconds} s.`,
  );
  return isWhole;
}

for (let leastChance = 1; !cover(leastChance);) leastChance /= 2;
