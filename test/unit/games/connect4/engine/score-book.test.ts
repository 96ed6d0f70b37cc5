import { describe, expect, it } from 'vitest';
import { range } from '../../../../../src/base/arrays.ts';
import { Position } from '../../../../../src/games/connect4/engine/position.ts';
import { Proof } from '../../../../../src/games/connect4/engine/proof.ts';
import { BOOK_DISCS, ScoreBook, scoreBook } from '../../../../../src/games/connect4/engine/score-book.ts';
import { Solver } from '../../../../../src/games/connect4/engine/solver.ts';
import { Deadline } from '../../../../../src/games/search/deadline.ts';
import { carefulLine, mirror } from '../positions.ts';

describe('a book of scores', () => {
  it('gives back what it was given once it is written and read, in the mirror too, and nothing else', () => {
    const lines = range(900).map((seed) => carefulLine(seed % 7, seed));
    const scoreFor = (line) => (Position.after(line).key() % 37) - 18;
    const added = new Set();
    const book = new ScoreBook();
    for (const line of lines.slice(0, 500)) {
      book.add(Position.after(line), scoreFor(line));
      added.add(Position.after(line).key());
    }
    const read = new ScoreBook(JSON.parse(JSON.stringify(book.pages())));
    expect(lines.map((line) => read.scoreOf(Position.after(mirror(line))))).toEqual(
      lines.map((line) => (added.has(Position.after(line).key()) ? scoreFor(line) : null)),
    );
  });

  it('knows a move that ends the game, or lets the reply end it, however empty it is', () => {
    const scoreOf = (line, column) => new ScoreBook().scoreOfMove(Position.after(line), column);
    expect([scoreOf('112233', 3), scoreOf('11223', 6), scoreOf('11223', 3)]).toEqual([18, -18, null]);
  });
});

describe('the book of opening scores', () => {
  const scoresIn = (position) => range(7).map((column) => scoreBook().scoreOfMove(position, column));

  it('has the known scores of the first moves, and of the replies to the centre', () => {
    expect(scoresIn(Position.EMPTY)).toEqual([-2, -1, 0, 1, 0, -1, -2]);
    expect(scoresIn(Position.after('4'))).toEqual([-4, -2, -2, -1, -2, -2, -4]);
  });

  it('gives every position before its last layer the score of its best move', () => {
    for (const line of range(1500).map((seed) => carefulLine(seed % BOOK_DISCS, seed))) {
      const position = Position.after(line);
      const scores = position.columns().map((column) => scoreBook().scoreOfMove(position, column));
      expect(scores, line).not.toContain(null);
      expect(scoreBook().scoreOf(position), line).toBe(Math.max(...scores));
    }
  });

  it('has a best move throughout its last layer, and the mirrored one for a mirror image', () => {
    for (const line of range(500).map((seed) => carefulLine(BOOK_DISCS, seed))) {
      const [position, image] = [line, mirror(line)].map(Position.after);
      const column = scoreBook().bestColumn(position);
      expect(scoreBook().scoreOfMove(position, column), line).toBe(scoreBook().scoreOf(position));
      expect(image.after(scoreBook().bestColumn(image)).key(), line).toBe(position.after(column).key());
    }
  });

  it('agrees with the solver where that is quick', () => {
    const decided = range(400)
      .map((seed) => Position.after(carefulLine(BOOK_DISCS, seed)))
      .filter((position) => Math.abs(scoreBook().scoreOf(position)) >= 9);
    expect(decided.length).toBeGreaterThan(20);
    const solver = new Solver(16);
    for (const position of decided) {
      const proof = new Proof(solver, position);
      proof.findScore(new Deadline(Infinity));
      expect(proof.lower).toBe(scoreBook().scoreOf(position));
    }
  });

  it('stays under 500 KB', () => {
    expect(JSON.stringify(scoreBook().pages(), null, 1).length).toBeLessThan(500_000);
  });
});
