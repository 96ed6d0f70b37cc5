// Writes Master's opening book: npm run script -- build/generators/connect4-master-book.ts
// It can be stopped at any time, and goes on from the file that is there. Delete the file to start afresh.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import {
  MasterBook,
  type BookEntry,
  type BookLines,
  WATCHED_DISCS,
} from '../../src/games/connect4/engine/master-book.ts';
import { Position } from '../../src/games/connect4/engine/position.ts';
import { Proof } from '../../src/games/connect4/engine/proof.ts';
import { Solver } from '../../src/games/connect4/engine/solver.ts';
import { COLUMN_NAMES } from '../../src/games/connect4/rules.ts';
import { Deadline, unlessOutOfTime } from '../../src/games/search/deadline.ts';

const FILE = new URL('../../src/games/connect4/engine/master-book.generated.json', import.meta.url);
const DRAFT = new URL(`${FILE.href}.tmp`);

/** A position is left to Master's own search if this many nodes prove its outcome from an empty table. */
const EASY_NODES = 300_000;

/** Keeps its 1 GB of bounds from one position to the next, so a proof pays for most of those below it. */
const prover = new Solver(26);
const NOVICE_BITS = 19;
const novice = new Solver(NOVICE_BITS);

const afterNodes = (solver: Solver, nodes: number): Deadline => new Deadline(nodes, undefined, () => solver.nodes);

/** Null for a position that needs no entry. */
function prove(position: Position): BookEntry | null {
  novice.forget(NOVICE_BITS);
  const attempt = new Proof(novice, position);
  unlessOutOfTime(() => attempt.findOutcome(afterNodes(novice, EASY_NODES)));
  const isEasy = attempt.hasOutcome();
  if (isEasy && (attempt.lower > 0 || position.discs >= WATCHED_DISCS)) return null;

  const proof = isEasy ? attempt : new Proof(prover, position);
  proof.findOutcome(new Deadline(Infinity));
  // Some effort goes into a quicker win, and more into a slower loss: most in the few positions near the start.
  const effort = (200_000 + 2 ** (25 - position.discs)) * (proof.upper < 0 ? 8 : 1);
  unlessOutOfTime(() => proof.findScore(afterNodes(isEasy ? novice : prover, effort)));
  return { column: proof.column, outcome: Math.sign(proof.lower) };
}

/** The lines that add one move to `line`, without ending the game. */
function continuations(line: string): string[] {
  const position = Position.after(line);
  const columns = position.columns().filter((column) => !position.wins().includes(column));
  return columns.map((column) => line + COLUMN_NAMES[column]);
}

const saved = existsSync(FILE)
  ? (JSON.parse(readFileSync(FILE, 'utf8')) as BookLines)
  : { win: '', draw: '', loss: '' };
const savedBook = new MasterBook(saved);
const [losses, draws, wins] = [saved.loss, saved.draw, saved.win].map((lines) => lines.split(' ').filter(Boolean));

function save(): void {
  const [loss, draw, win] = [losses, draws, wins].map((lines) => lines.toSorted().join(' '));
  writeFileSync(DRAFT, `${JSON.stringify({ win, draw, loss }, null, 2)}\n`);
  renameSync(DRAFT, FILE);
}

function entryFor(line: string): BookEntry | null {
  const position = Position.after(line);
  const known = savedBook.find(position);
  if (known || position.discs < savedBook.mostDiscs) return known;
  const entry = prove(position);
  if (entry) {
    [losses, draws, wins][entry.outcome + 1].push(line + COLUMN_NAMES[entry.column]);
    save();
  }
  return entry;
}

// Master's turns with an even number of discs, from the first seat, and with an odd number, from the second.
const turns = [[''], continuations('')];
for (let discs = 0; turns.slice(discs).some((lines) => lines.length > 0); discs++) {
  const distinct = new Map(turns[discs].map((line) => [Position.after(line).key(), line]));
  turns[discs + 2] = [...distinct.values()].flatMap((line) => {
    const entry = entryFor(line);
    return entry ? continuations(line + COLUMN_NAMES[entry.column]) : [];
  });
  console.log(
    `${discs} discs: ${distinct.size} positions. In the book: ${wins.length} won, ${draws.length} drawn, ` +
      `${losses.length} lost. ${((prover.nodes + novice.nodes) / 1e6).toFixed(0)} million nodes so far.`,
  );
}
