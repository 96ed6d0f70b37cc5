import { describe, expect, it } from 'vitest';
import bookLines from '../../../../../src/games/connect4/engine/master-book.generated.json' with { type: 'json' };
import { MasterBook, WATCHED_DISCS } from '../../../../../src/games/connect4/engine/master-book.ts';
import { Position } from '../../../../../src/games/connect4/engine/position.ts';
import { Proof } from '../../../../../src/games/connect4/engine/proof.ts';
import { Solver } from '../../../../../src/games/connect4/engine/solver.ts';
import { range } from '../../../../../src/base/arrays.ts';
import { Random } from '../../../../../src/base/random.ts';
import { deadlineAfter } from '../../../helpers.ts';
import { stateAfter } from '../positions.ts';

const book = new MasterBook(bookLines);
const lines = [bookLines.win, bookLines.draw, bookLines.loss].flatMap((text) => text.split(' '));
const solver = new Solver(16);

function solvedOutcome(position, columns?) {
  const proof = new Proof(solver, position, columns);
  proof.findOutcome(deadlineAfter(Infinity));
  return Math.sign(proof.lower);
}

describe('a book of moves', () => {
  it('finds a position by any order of moves, and in the mirror', () => {
    const small = new MasterBook({ win: '', draw: '1235', loss: '' });
    expect(small.find(Position.after('321'))).toEqual({ column: 4, outcome: 0 });
    expect(small.find(Position.after('765'))).toEqual({ column: 2, outcome: 0 });
    expect(small.find(Position.after('213'))).toBeNull();
  });
});

describe('Master’s book', () => {
  it('has the known outcomes of the first moves', () => {
    expect(range(7).map((column) => book.outcomeOfMove(Position.EMPTY, column))).toEqual([-1, -1, 0, 1, 0, -1, -1]);
  });

  it('holds legal lines, one for each position', () => {
    for (const line of lines) expect(stateAfter(line.slice(0, -1)).turn).not.toBeNull();
    expect(new Set(lines.map((line) => Position.after(line.slice(0, -1)).key())).size).toBe(lines.length);
  });

  it('never lets an outcome get worse along its own moves', () => {
    const worsening = lines.filter((line) => {
      const { outcome } = book.find(Position.after(line.slice(0, -1)));
      const position = Position.after(line);
      return position.columns().some((reply) => book.find(position.after(reply))?.outcome < outcome);
    });
    expect(worsening).toEqual([]);
  });

  it('agrees with the solver', () => {
    const late = lines.filter((line) => line.length === WATCHED_DISCS - 1);
    expect(late.length).toBeGreaterThan(8);
    for (const line of new Random(0).shuffled(late).slice(0, 12)) {
      const position = Position.after(line.slice(0, -1));
      const { column, outcome } = book.find(position);
      expect([solvedOutcome(position), solvedOutcome(position, [column])], line).toEqual([outcome, outcome]);
    }
  });

  it('is right to take a reply that it leaves out for a losing one', () => {
    const unwon = [bookLines.draw, bookLines.loss].flatMap((text) => text.split(' '));
    // The book does not vouch for being whole at its last number of discs, so these lines stop short of that.
    const watched = unwon.filter((line) => line.length === book.mostDiscs - 3);
    expect(watched.length).toBeGreaterThan(4);
    for (const line of new Random(0).shuffled(watched).slice(0, 4)) {
      const position = Position.after(line);
      for (const reply of position.columns())
        expect(book.outcomeOfMove(position, reply), line).toBe(solvedOutcome(position, [reply]));
    }
  });
});
