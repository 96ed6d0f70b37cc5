import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import compiled from '../../../../../src/games/connect4/engine/kernel/compiled/wasm.json' with { type: 'json' };
import { loadKernel } from '../../../../../src/games/search/load-kernel.ts';
import { createConnect4Engine } from '../../../../../src/games/connect4/engine/index.ts';
import { Position } from '../../../../../src/games/connect4/engine/position.ts';
import { Proof } from '../../../../../src/games/connect4/engine/proof.ts';
import { Solver } from '../../../../../src/games/connect4/engine/solver.ts';
import { loadSolverKernel } from '../../../../../src/games/connect4/engine/solver-kernel.ts';
import { range } from '../../../../../src/base/arrays.ts';
import { Deadline, unlessOutOfTime } from '../../../../../src/games/search/deadline.ts';
import { deadlineAfter } from '../../../helpers.ts';
import { carefulLine, minimax, minimaxOfMove, mirror, stateAfter } from '../positions.ts';

const connect4Engine = createConnect4Engine();

const NEVER = deadlineAfter(Infinity);

function scoreBy(solver, line) {
  const proof = new Proof(solver, Position.after(line));
  proof.findScore(NEVER);
  return proof.lower;
}

describe('the solver', () => {
  it('agrees with plain minimax on endgames', () => {
    fc.assert(
      fc.property(fc.integer({ min: 29, max: 41 }), fc.nat(), (length, seed) => {
        const state = stateAfter(carefulLine(length, seed));
        const { score, best } = connect4Engine.solve(state, NEVER).value;
        expect(score).toBe(minimax(state));
        expect(minimaxOfMove(state, best)).toBe(score);
      }),
      { numRuns: 200 },
    );
  });

  it.each([
    ['a win at once', '112233', 18],
    ['a win by two threats', '4455', 18],
    ['a loss at once', '44553', -18],
  ])('scores %s', (_, line, score) => {
    expect(connect4Engine.solve(stateAfter(line), NEVER).value.score).toBe(score);
  });

  it('gives the same scores with a table that is far too small', () => {
    const [cramped, roomy] = [new Solver(4), new Solver(18)];
    for (const line of range(15).map((seed) => carefulLine(17, seed))) {
      expect(scoreBy(cramped, line)).toBe(scoreBy(roomy, line));
    }
  });

  it('spends as many nodes on a position as on its mirror image', () => {
    const nodesFor = (line) => {
      const solver = new Solver(16);
      scoreBy(solver, line);
      return solver.nodes;
    };
    for (const line of range(10).map((seed) => carefulLine(18, seed)))
      expect(nodesFor(mirror(line))).toBe(nodesFor(line));
  });

  it('says so when time runs out', () => {
    expect(connect4Engine.solve(stateAfter('114477446'), Deadline.afterNodes(5))).toEqual({
      ok: false,
      error: { code: 'solve-out-of-time' },
    });
  });

  it('comes to an end even when told an outcome that is false', () => {
    const proof = new Proof(new Solver(10), Position.after('112233'));
    proof.assume(-1);
    proof.findScore(NEVER);
    expect(proof.hasScore()).toBe(true);
  });

  it('keeps true bounds however often it is interrupted', () => {
    const line = carefulLine(13, 1);
    const score = scoreBy(new Solver(18), line);
    const proof = new Proof(new Solver(18), Position.after(line));
    let attempts = 0;
    for (; !proof.hasScore(); attempts++) {
      unlessOutOfTime(() => proof.findScore(Deadline.afterNodes(2000)));
      expect(proof.lower).toBeLessThanOrEqual(score);
      expect(proof.upper).toBeGreaterThanOrEqual(score);
    }
    expect(attempts).toBeGreaterThan(1);
  });
});

describe('the network that orders moves', () => {
  it('spares the solver a third of its nodes, and changes no score', () => {
    const solveAll = (isTrained) => {
      let nodes = 0;
      const spend = (more) => (nodes += more);
      const kernel = isTrained ? loadSolverKernel(spend) : loadKernel(compiled, spend);
      kernel.resetTable(16);
      const wins = range(12).map((seed) => {
        const { own, filled } = Position.after(carefulLine(13, seed));
        return kernel.bound(own, filled, 1) >= 1;
      });
      return { wins, nodes };
    };
    const [trained, blank] = [true, false].map(solveAll);
    expect(trained.wins).toEqual(blank.wins);
    expect(trained.nodes).toBeLessThan((2 / 3) * blank.nodes);
  });
});

describe('the follow-up bound', () => {
  const kernel = loadKernel(compiled, () => {});

  it.each([30, 31])('is never below the true score with %i discs', (discs) => {
    let bounded = 0;
    for (const line of range(600).map((seed) => carefulLine(discs, seed))) {
      const position = Position.after(line);
      if (position.blocks().length > 0) continue;
      const { own, filled } = position;
      const bound = kernel.followUpBound(own, filled, kernel.threatsOf(own ^ filled, filled), discs);
      if (bound > 0) continue;
      bounded++;
      expect(minimax(stateAfter(line)), line).toBeLessThanOrEqual(bound);
    }
    expect(bounded).toBeGreaterThan(20);
  });
});
