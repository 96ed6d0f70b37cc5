import { describe, expect, it } from 'vitest';
import { createConnect4Engine } from '../../../../../src/games/connect4/engine/index.ts';
import { range } from '../../../../../src/base/arrays.ts';
import { Random } from '../../../../../src/base/random.ts';
import { deadlineAfter } from '../../../helpers.ts';
import { carefulLine, legalMoves, minimaxOfMove, stateAfter } from '../positions.ts';
import { say } from '../../../../words.ts';
import { provenOutcome, UNPROVEN } from '../../../../../src/games/move-value.ts';
import { summarise } from '../../../../../src/games/connect4/summarise.ts';

const connect4Engine = createConnect4Engine();

const analyse = (line, readings) =>
  connect4Engine.analyse(stateAfter(line), { random: new Random(0), deadline: deadlineAfter(readings) });
const valueOf = (line, move, readings = 0) => analyse(line, readings).find((value) => value.move === move);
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

  it.each([0, 20, 100])('values every legal move, best first, within %i readings of the clock', (readings) => {
    for (const line of range(20).map((length) => carefulLine(length, length))) {
      const values = analyse(line, readings);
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

  it('takes outcomes from the book', () => {
    const summaries = Object.fromEntries(analyse('', 0).map((value) => [value.move, summaryOf('', value)]));
    expect(summaries).toEqual({ 1: 'Loses', 2: 'Loses', 3: 'Draws', 4: 'Wins', 5: 'Draws', 6: 'Loses', 7: 'Loses' });
    expect(analyse('4', 0).map((value) => [summaryOf('4', value), value.chances])).toEqual(
      range(7).map(() => ['Loses', 0]),
    );
  });

  it('prefers the centre where it can only estimate', () => {
    const [best] = analyse('17', 300);
    expect(best.move).toMatch(/[345]/);
    expect(provenOutcome(best)).toBeNull();
    expect(summaryOf('17', best)).toBe(`${Math.round(100 * best.chances)}%`);
  });
});

describe('reasons', () => {
  it.each([
    ['112233', '4', 'Makes four in a line'],
    ['151525', '5', 'Blocks a four in column 5'],
    ['151525', '7', 'Allows a four in column 5'],
    ['4455', '3', 'Makes two threats at once'],
    ['445', '5', 'Allows two threats at once'],
    ['', '4', 'Wins with best play'],
    ['', '3', 'Draws with best play'],
    ['', '1', 'Loses with best play'],
  ])('after "%s", %s: %s', (line, move, reason) => {
    expect(reasonFor(line, valueOf(line, move))).toBe(reason);
  });

  it('give the length of a proven win', () => {
    expect(reasonFor('17', { move: '4', lower: 14, upper: 14 })).toBe('Wins in 7');
  });

  it.each([
    ['1717', '1', 'Threatens a four in column 1'],
    ['445', '3', 'Guards against two threats at once'],
    ['', '4', 'Takes a cell on 7 open lines'],
    ['4', '1', 'Takes a cell on 2 open lines'],
  ])('for an estimate after "%s", %s: %s', (line, move, reason) => {
    expect(reasonFor(line, { move, ...UNPROVEN })).toBe(reason);
  });
});
