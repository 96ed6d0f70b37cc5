import { Book } from './book.ts';
import bookLines from './book.generated.json' with { type: 'json' };
import { Solver } from './solver.ts';

// Both are made when first needed, and then kept: what one search proves, the next need not.
let solver: Solver | undefined;
let book: Book | undefined;

export const openingBook = (): Book => (book ??= new Book(bookLines));

/** The engine's one solver, ready for a new search. */
export function readySolver(): Solver {
  solver ??= new Solver();
  solver.table.startSearch();
  return solver;
}
