// Writes the book of exact opening scores: npm run script -- build/generators/connect4-score-book.ts
// It can be stopped at any time, and goes on from the file that is there, though with an empty table. Delete all but
// the braces from the file to start afresh.
import { renameSync, writeFileSync } from 'node:fs';
import { Position } from '../../src/games/connect4/engine/position.ts';
import { Proof } from '../../src/games/connect4/engine/proof.ts';
import { BOOK_DISCS, scoreBook } from '../../src/games/connect4/engine/score-book.ts';
import { Solver } from '../../src/games/connect4/engine/solver.ts';
import { negated } from '../../src/games/connect4/score.ts';
import { Deadline, unlessOutOfTime } from '../../src/games/search/deadline.ts';

const FILE = new URL('../../src/games/connect4/engine/score-book.generated.json', import.meta.url);
const DRAFT = new URL(`${FILE.href}.tmp`);

/** A position is slow if its score takes this many nodes from an empty table: about a third of Master's time. */
const SLOW_NODES = 2e6;
/** After a position that takes fewer nodes than this, a slow one is too rare to look for. */
const EASY_NODES = 200e3;
const NODES_BETWEEN_SAVES = 100e6;
const NOVICE_BITS = 18;

const book = scoreBook();
/** Keeps its 2 GB of bounds from one position to the next, so a proof pays for much of its neighbours'. */
const prover = new Solver(27, book);
const novice = new Solver(NOVICE_BITS, book);
const visited = new Set<number>();
let savedAt = 0;

function save(): void {
  const pages = Object.entries(book.pages()).sort(([a], [b]) => a.localeCompare(b));
  writeFileSync(DRAFT, `${JSON.stringify(Object.fromEntries(pages), null, 1)}\n`);
  renameSync(DRAFT, FILE);
  savedAt = prover.nodes;
  const [nodes, seconds] = [prover.nodes + novice.nodes, process.cpuUsage().user].map((all) => Math.round(all / 1e6));
  console.log(`${visited.size} positions, ${nodes} million nodes, ${seconds} s.`);
}

/** Whether the position is new to this run, and needs a search. */
function isFirstVisit(position: Position): boolean {
  if (visited.has(position.key()) || position.wins().length > 0) return false;
  visited.add(position.key());
  return true;
}

/** Adds a position's score, and that of its best move, which comes with it. */
function record(position: Position): void {
  const proof = new Proof(prover, position);
  proof.findScore(new Deadline(Infinity));
  book.add(position, proof.lower);
  if (book.scoreOfMove(position, proof.column) === null) book.add(position.after(proof.column), negated(proof.lower));
  if (prover.nodes >= savedAt + NODES_BETWEEN_SAVES) save();
}

/** Only the last layer is searched: each position above it then has all its moves in the book. */
function recordAllFrom(position: Position): void {
  if (!isFirstVisit(position)) return;
  if (position.discs < BOOK_DISCS) for (const column of position.columns()) recordAllFrom(position.after(column));
  record(position);
}

/** Master's move, once the position is in the book if it is slow. Null if it is so easy that the line ends here. */
function recordIfSlow(position: Position): number | null {
  if (book.bestColumn(position) === null) {
    novice.forget(NOVICE_BITS);
    const [attempt, before] = [new Proof(novice, position), novice.nodes];
    const deadline = new Deadline(SLOW_NODES, undefined, () => novice.nodes);
    unlessOutOfTime(() => {
      attempt.findOutcome(deadline);
      attempt.findScore(deadline);
    });
    if (attempt.hasScore()) return novice.nodes - before < EASY_NODES ? null : attempt.column;
    record(position);
  }
  return book.bestColumn(position);
}

const repliesIn = (position: Position): Position[] =>
  position.wins().length > 0 ? [] : position.columns().map((column) => position.after(column));

/** Follows every game that Master can play, from both seats at once, since an entry for one can sway the other. */
function recordSlowOnes(): void {
  visited.clear();
  for (let turns = [[Position.EMPTY], repliesIn(Position.EMPTY)]; turns.flat().length > 0; save()) {
    const [now, next] = turns;
    const later = now.filter(isFirstVisit).flatMap((position) => {
      const column = recordIfSlow(position);
      return column === null ? [] : repliesIn(position.after(column));
    });
    turns = [next, later];
  }
}

recordAllFrom(Position.EMPTY);
recordSlowOnes();
