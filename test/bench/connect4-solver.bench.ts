// Exact solving of Pascal Pons's test sets, with no book, beside the peers that `--peer` names.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { range } from '../../src/base/arrays.ts';
import { Position } from '../../src/games/connect4/engine/position.ts';
import { Proof } from '../../src/games/connect4/engine/proof.ts';
import { Solver } from '../../src/games/connect4/engine/solver.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { carefulLine } from '../unit/games/connect4/positions.ts';
import { progress, report, sum, timed } from './measure.ts';

const SETS = ['Test_L3_R1', 'Test_L2_R1', 'Test_L1_R1', 'Test_L2_R2'];
const RACE = { set: 'Test_L1_R2', count: 100, mostRatio: 0.67 };
const PEERS = ['pons', 'steininger'];
/** The largest table that the engine uses. */
const TABLE_BITS = 21;

/** Finds each score and a best move. Like the peers, it keeps its table from one position to the next. */
function solveAll(lines) {
  const { result, ms } = timed(() => {
    const solver = new Solver(TABLE_BITS);
    const scores = lines.map((line, index) => {
      progress(`${index} of ${lines.length} positions`);
      const proof = new Proof(solver, Position.after(line));
      proof.findScore(new Deadline(Infinity));
      return proof.lower;
    });
    return { scores, nodes: solver.nodes };
  });
  const cost = `${Math.round(result.nodes / lines.length).toLocaleString('en')} nodes and ${(ms / lines.length).toFixed(2)} ms a position`;
  return { scores: result.scores, ms, cost };
}

const rowsOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((row) => row.split(' '));

function solveSet(data, name, count) {
  const rows = rowsOf(readFileSync(join(data, 'connect4', name), 'utf8')).slice(0, count);
  const { scores, ms, cost } = solveAll(rows.map(([line]) => line));
  const right = rows.filter(([, score], index) => Number(score) === scores[index]).length;
  report(`${name}, first ${count}`, `${right} right, ${cost}`, { target: 'all right', isMet: right === count });
  return { rows, ms };
}

/** The processor time of a program that reads a line of moves at a time, and writes each with its score. */
function msOfPeer(program, rows) {
  const input = rows.map(([line]) => `${line}\n`).join('');
  // The shell's `times` ends with the user and system time of its children.
  const output = execFileSync('sh', ['-c', '"$1" 2>/dev/null && times', 'sh', program], { input, encoding: 'utf8' });
  if (String(rowsOf(output).slice(0, rows.length)) !== String(rows)) throw new Error(`${program} gave other scores.`);
  const children = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return 1000 * sum(children.map(([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds)));
}

export default function run({ data, peers }) {
  report('100 random positions of 14 discs', solveAll(range(100).map((seed) => carefulLine(14, seed))).cost);
  if (!data) return report('Reference sets', 'skipped; give --data FOLDER, which holds connect4/Test_*');
  for (const name of SETS) solveSet(data, name, 1000);

  const { rows, ms } = solveSet(data, RACE.set, RACE.count);
  for (const name of PEERS) {
    if (!peers[name]) {
      report(name, `skipped: give --peer ${name}=PATH`);
      continue;
    }
    const theirs = msOfPeer(resolve(peers[name]), rows);
    report(
      name,
      `${(theirs / rows.length).toFixed(2)} ms a position, so Parlour takes ${(ms / theirs).toFixed(2)} times as long`,
      {
        target: `${RACE.mostRatio} or less`,
        isMet: ms / theirs <= RACE.mostRatio,
      },
    );
  }
}
