import { Proof } from '../../src/games/connect4/engine/proof.ts';
import { Solver } from '../../src/games/connect4/engine/solver.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { timed } from './measure.ts';

const TABLE_BITS = 16;
const solver = new Solver(TABLE_BITS);

/** The outcome of a position, or of the best of `columns`, and what its proof costs from an empty table. */
export function proveCold(position, columns?) {
  solver.forget(TABLE_BITS);
  solver.nodes = 0;
  const proof = new Proof(solver, position, columns);
  const { ms } = timed(() => proof.findOutcome(new Deadline(Infinity)));
  return { outcome: Math.sign(proof.lower), nodes: solver.nodes, ms };
}

export function describeHardest(proofs) {
  const most = (measure) => proofs.reduce((highest, proof) => Math.max(highest, proof[measure]), 0);
  return `at most ${most('nodes').toLocaleString('en')} nodes and ${most('ms').toFixed(0)} ms`;
}
