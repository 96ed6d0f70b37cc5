import { describe, expect, it } from 'vitest';
import { Random } from '../../../../../src/base/random.ts';
import { unwrap } from '../../../../../src/base/result.ts';
import { createFillerEngine } from '../../../../../src/games/filler/engine/index.ts';
import { filler } from '../../../../../src/games/filler/index.ts';
import { summarise } from '../../../../../src/games/filler/notation.ts';
import { isExact, provenOutcome } from '../../../../../src/games/move-value.ts';
import { playMove } from '../../../../../src/games/play.ts';
import { Deadline } from '../../../../../src/games/search/deadline.ts';
import { say } from '../../../../words.ts';
import { deadlineAfter, played } from '../../../helpers.ts';
import { at, MIDGAME, randomGame, underway } from '../boards.ts';
import { exactValues } from './minimax.ts';

const fillerEngine = createFillerEngine();

const analysed = (state, readings, seed = 0) =>
  fillerEngine.analyse(state, { random: new Random(seed), deadline: deadlineAfter(readings) });

const analysedIn = (state, nodes, engine = fillerEngine) =>
  engine.analyse(state, { random: new Random(0), deadline: Deadline.afterNodes(nodes) });

function follow(start, line) {
  const steps = [];
  for (const move of line) steps.push(unwrap(playMove(filler, steps.at(-1)?.state ?? start, move)));
  return steps;
}

describe('analysis', () => {
  it.each([0, 25])('values every legal move, best first, with a legal line, given %d readings', (readings) => {
    for (const state of randomGame({ seed: 4 }, 4).states.filter(({ turn }, ply) => turn !== null && ply % 5 === 0)) {
      const values = analysed(state, readings);
      expect(values.map(({ move }) => move).sort()).toEqual(filler.rules.legalMoves(state));
      const chances = values.map((value) => value.chances);
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      for (const { move, line, chances: each, ...bounds } of values) {
        expect(provenOutcome(bounds) ? [0, 0.5, 1].includes(each) : each > 0 && each < 1).toBe(true);
        expect(line[0]).toBe(move);
        const firedOnTheWay = follow(state, line.slice(0, -1)).flatMap(({ effects }) => effects.fired);
        expect(firedOnTheWay.filter(({ kind }) => /bomb|shuffle/.test(kind))).toEqual([]);
        expect(follow(state, line)).toHaveLength(line.length);
      }
    }
  });

  it('proves each value of a small endgame', () => {
    const { state } = underway(['3452', '1164'], [at(0, 1, 'double')]);
    const values = analysed(state, 1000);
    expect(Object.fromEntries(values.map(({ move, estimate }) => [move, estimate]))).toEqual(exactValues(state));
    expect(values.map(isExact)).toEqual([true, true, true, true]);
  });

  it('words a proven win, draw and loss', () => {
    const verdict = (board) => {
      const [best] = analysed(underway(board).state, 1000);
      return { ...best, summary: say(summarise(best)) };
    };
    expect(verdict(['132'])).toMatchObject({ move: '3', summary: 'Wins by 1', chances: 1, line: ['3'] });
    expect(verdict(['1322'])).toMatchObject({ move: '3', summary: 'Draws', chances: 0.5 });
    expect(verdict(['13222'])).toMatchObject({ move: '3', summary: 'Loses by 1', chances: 0 });
  });

  it('claims nothing false, wherever time runs out', () => {
    const { state } = played(filler, { columns: 6, rows: 5, seed: 2 });
    const exact = new Map(analysed(state, 100_000).map(({ move, estimate }) => [move, estimate]));
    const values = [100, 1000, 3000, 8000, 12_000, 20_000, 40_000].flatMap((nodes) => analysedIn(state, nodes));
    const kindOf = (value) => (isExact(value) ? 'score' : provenOutcome(value) && 'outcome');
    expect(new Set(values.map(kindOf))).toEqual(new Set([null, 'outcome', 'score']));
    for (const value of values) {
      const score = exact.get(value.move);
      for (const within of [score, value.estimate]) {
        expect(within).toBeGreaterThanOrEqual(value.lower);
        expect(within).toBeLessThanOrEqual(value.upper);
      }
      if (provenOutcome(value)) expect(value.chances).toBe((1 + Math.sign(score)) / 2);
    }
  });

  it('gives the same for the same budget of nodes, whatever was asked before', () => {
    const { states } = randomGame({ seed: 6 }, 6);
    for (const state of [states[0], states[20], played(filler, { preset: 'classic' }).state]) {
      const first = analysedIn(state, 8000, createFillerEngine());
      analysedIn(state, 12_000);
      expect(analysedIn(state, 8000)).toEqual(first);
    }
  });

  it('gives a line of best play with each exact value', () => {
    const { state } = played(filler, { columns: 6, rows: 5, seed: 3 });
    for (const { line, lower } of analysedIn(state, Infinity)) {
      const last = follow(state, line).at(-1).state;
      const { score } = unwrap(fillerEngine.solve(last, deadlineAfter(Infinity)));
      expect([line.length, last.turn === 0 ? score : 0 - score]).toEqual([8, lower]);
    }
  });

  it('calls solvable every Classic position, and an Advanced one only when chance is past and little is left', () => {
    const classic = randomGame({ preset: 'classic' }, 1).states.slice(0, -1);
    expect(classic.filter((state) => !fillerEngine.isSolvable(state))).toEqual([]);
    const starts = [{ preset: 'advanced' }, { columns: 10, rows: 10 }].map((choices) => played(filler, choices).state);
    const endings = ['bomb', 'skip'].map((kind) => underway(MIDGAME, [at(3, 3, kind)]).state);
    expect([...starts, ...endings].map((state) => fillerEngine.isSolvable(state))).toEqual([false, false, false, true]);
  });

  it('only estimates while chance is in play, whatever the hidden seed', () => {
    const { state } = underway(MIDGAME, [at(2, 0, 'shuffle')]);
    const values = analysed(state, 40);
    expect(values.map(provenOutcome)).toEqual([null, null, null, null]);
    expect(values.find(({ move }) => move === '3').line).toEqual(['3']);
    expect(say(summarise(values[0]))).toMatch(/^[+−]?\d+\.\d$/);
    expect(analysed({ ...state, chance: 99 }, 40)).toEqual(values);
  });
});
