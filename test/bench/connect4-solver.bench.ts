import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Position } from '../../src/games/connect4/engine/position.ts';
import { Proof } from '../../src/games/connect4/engine/proof.ts';
import { Solver } from '../../src/games/connect4/engine/solver.ts';
import { range } from '../../src/base/arrays.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { carefulLine } from '../unit/games/connect4/positions.ts';
import { progress, report, timed } from './measure.ts';

/** Pascal Pons's test sets, with the mean cost of a position to his solver where that is a target. */
const SETS = [
  { name: 'Test_L3_R1', count: 1000 },
  { name: 'Test_L2_R1', count: 1000 },
  { name: 'Test_L1_R1', count: 1000 },
  { name: 'Test_L2_R2', count: 1000, pons: { nodes: 39_800, ms: 5.4 } },
  { name: 'Test_L1_R2', count: 100, pons: { nodes: 1_100_000, ms: 172 } },
];

/** Finds each score and best move from an empty table. Emptying it is not timed. */
function solveAll(solver, lines) {
  solver.nodes = 0;
  let totalMs = 0;
  const scores = lines.map((line, index) => {
    progress(`${index} of ${lines.length} positions`);
    solver.session.clear();
    const proof = new Proof(solver, Position.after(line));
    totalMs += timed(() => proof.findScore(new Deadline(Infinity))).ms;
    return proof.lower;
  });
  return { scores, nodes: solver.nodes / lines.length, ms: totalMs / lines.length };
}

const describeCost = ({ nodes, ms }) =>
  `${Math.round(nodes).toLocaleString('en')} nodes and ${ms.toFixed(2)} ms a position`;

export default function run({ data }) {
  const solver = new Solver();
  const randomLines = range(100).map((seed) => carefulLine(14, seed));
  report('100 random positions of 14 discs', describeCost(solveAll(solver, randomLines)));
  if (!data) return report('Reference sets', 'skipped; give --data FOLDER, which holds connect4/Test_*');

  for (const { name, count, pons } of SETS) {
    const rows = readFileSync(join(data, 'connect4', name), 'utf8')
      .split('\n')
      .slice(0, count)
      .map((row) => row.split(' '));
    const solved = solveAll(
      solver,
      rows.map(([line]) => line),
    );
    const right = rows.filter(([, score], index) => Number(score) === solved.scores[index]).length;
    report(`${name}, first ${count}`, `${right} right, ${describeCost(solved)}`, {
      target: pons
        ? `all right, fewer nodes than Pons (${describeCost(pons)}), within 1.5 times his time`
        : 'all right',
      isMet: right === count && (!pons || (solved.nodes < pons.nodes && solved.ms <= 1.5 * pons.ms)),
    });
  }
}
