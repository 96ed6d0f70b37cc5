import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/base/arrays.ts';
import { Random } from '../../../../../src/base/random.ts';
import { createConnect4Engine } from '../../../../../src/games/connect4/engine/index.ts';
import { summarise } from '../../../../../src/games/connect4/notation.ts';
import { linesThrough } from '../../../../../src/games/connect4/rules.ts';
import { isExact, provenOutcome, UNPROVEN } from '../../../../../src/games/move-value.ts';
import { Deadline } from '../../../../../src/games/search/deadline.ts';
import { say } from '../../../../words.ts';
import { carefulLine, legalMoves, minimaxOfMove, play, stateAfter, winningMoves } from '../positions.ts';

const connect4Engine = createConnect4Engine();

const analyse = (line, nodes) =>
  connect4Engine.analyse(stateAfter(line), { random: new Random(0), deadline: Deadline.afterNodes(nodes) });
const valueOf = (line, move, nodes = 0) => analyse(line, nodes).find((value) => value.move === move);
const summaryOf = (line, value) => say(summarise(value, stateAfter(line)));
const reasonFor = (line, value) => say(connect4Engine.explain(stateAfter(line), value));

describe('analysis', () => {
  const endgames = range(24).map((seed) => carefulLine(30 + (seed % 12), seed));

  it('proves the score of every move in an endgame', () => {
    for (const line of endgames) {
      for (const value of analyse(line, Infinity)) {
        const score = minimaxOfMove(stateAfter(line), value.move);
        expect(value).toMatchObject({
          lower: score,
          upper: score,
          estimate: score,
          chances: (Math.sign(score) + 1) / 2,
        });
      }
    }
  });

  it('gives a proven line that ends as its summary says', () => {
    for (const line of endgames) {
      const { turn } = stateAfter(line);
      for (const value of analyse(line, Infinity)) {
        const moves = value.line;
        const { winner } = stateAfter(line + moves.join(''));
        const ending = winner === turn ? `Wins in ${(moves.length + 1) / 2}` : `Loses in ${moves.length / 2}`;
        expect(summaryOf(line, value)).toBe(winner === 'draw' ? 'Draws' : ending);
      }
    }
  });

  it.each([0, 2000, 20_000])('values every legal move, best first, within %i nodes', (nodes) => {
    for (const line of range(20).map((length) => carefulLine(length, length))) {
      const values = analyse(line, nodes);
      expect(values.map(({ move }) => move).sort()).toEqual(legalMoves(stateAfter(line)));
      expect(values).toEqual(values.toSorted((a, b) => b.chances - a.chances));
      for (const { move, chances, line: moves, ...bounds } of values) {
        if (provenOutcome(bounds) === null) expect(Math.abs(chances - 0.5)).toBeLessThan(0.5);
        else expect([0, 0.5, 1]).toContain(chances);
        expect(moves[0]).toBe(move);
        expect(() => stateAfter(line + moves.join(''))).not.toThrow();
      }
    }
  });

  it('proves a win or a loss at once with no time at all', () => {
    const [win, loss] = [analyse('112233', 0)[0], valueOf('11223', '7', 0)];
    expect([win, loss]).toMatchObject([
      { move: '4', lower: 18, upper: 18 },
      { lower: -18, upper: -18 },
    ]);
    expect([summaryOf('112233', win), summaryOf('11223', loss)]).toEqual(['Wins in 1', 'Loses in 1']);
  });

  it('scores every move of an opening with no time at all', () => {
    const scoresAfter = (line) => Object.fromEntries(analyse(line, 0).map(({ move, lower }) => [move, lower]));
    expect(scoresAfter('')).toEqual({ 1: -2, 2: -1, 3: 0, 4: 1, 5: 0, 6: -1, 7: -2 });
    for (const line of range(8).map((discs) => carefulLine(discs, discs)))
      expect(analyse(line, 0).every(isExact), line).toBe(true);
  });

  it('keeps off the edges where it can only estimate', () => {
    const [best] = analyse('1771177117', 3000);
    expect(best.move).toMatch(/[2-6]/);
    expect(provenOutcome(best)).toBeNull();
    expect(summaryOf('1771177117', best)).toBe(`${Math.round(100 * best.chances)}%`);
  });

  it('gives the same answer for the same budget, whatever it was asked before', () => {
    const line = carefulLine(13, 1);
    const first = analyse(line, 5000);
    expect(first.every(isExact)).toBe(false);
    expect(analyse(line, Infinity).every(isExact)).toBe(true);
    expect(analyse(line, 5000)).toEqual(first);
  });
});

describe('a reason', () => {
  it.each([
    ['112233', '4', 'Makes four in a line'],
    ['151525', '5', 'Blocks a four in column 5'],
    ['151525', '7', 'Allows a four in column 5'],
    ['4455', '3', 'Makes two threats at once'],
    ['1717', '1', 'Threatens a four in column 1'],
    ['445', '3', 'Guards against two threats at once'],
    ['311227', '3', 'Prepares a four in column 4, row 2'],
    ['', '4', 'Takes a cell on 7 open lines'],
    ['4', '1', 'Takes a cell on 2 open lines'],
    ['4', '3', 'Cuts 3 lines that the opponent has begun'],
  ])('after "%s", for %s: %s', (line, move, reason) => {
    expect(reasonFor(line, { move, ...UNPROVEN })).toBe(reason);
  });

  it('prepares only a four that was not ready before', () => {
    let prepared = 0;
    for (const state of range(150).map((seed) => stateAfter(carefulLine(14 + (seed % 16), seed)))) {
      for (const move of legalMoves(state)) {
        const { code, params } = connect4Engine.explain(state, { move, ...UNPROVEN });
        if (code !== 'reason-prepares-four') continue;
        prepared++;
        const cell = (6 - params.row) * 7 + (params.column - 1);
        const isReady = ({ cells }) => linesThrough(cells, cell, state.turn).length > 0;
        expect([state, play(state, move)].map(isReady)).toEqual([false, true]);
      }
    }
    expect(prepared).toBeGreaterThan(20);
  });

  it('speaks for the best move, even in a lost game, and does not repeat its value', () => {
    const lines = range(60).map((seed) => carefulLine(24 + (seed % 17), seed));
    const reasons = lines.map((line) => reasonFor(line, analyse(line, Infinity)[0]));
    expect(reasons.filter((reason) => /^(Allows|Wins|Draws|Loses)/.test(reason))).toEqual([]);
    const onlySafe = lines.filter((_, index) => reasons[index] === 'Is the only move that does not allow a four');
    expect(onlySafe.length).toBeGreaterThan(0);
    for (const state of onlySafe.map(stateAfter)) {
      expect(legalMoves(state).filter((move) => winningMoves(play(state, move)).length === 0)).toHaveLength(1);
    }
  });
});
