/** Ridge regression. It keeps only the normal equations, so any number of samples fit in memory. */
export class LeastSquares {
  /** A row for each input: its products with every input, then with the target. */
  readonly #rows: Float64Array[];

  /** `ridge` pulls each weight toward 0, as that many samples of an input of 1 and a target of 0 would. */
  constructor(size: number, ridge: number) {
    this.#rows = Array.from({ length: size }, (_, index) => new Float64Array(size + 1).with(index, ridge));
  }

  add(inputs: readonly number[], target: number): void {
    for (const [index, row] of this.#rows.entries()) {
      const input = inputs[index];
      if (input === 0) continue;
      for (let other = 0; other < inputs.length; other++) row[other] += input * inputs[other];
      row[inputs.length] += input * target;
    }
  }

  /** The best weights, by Gauss-Jordan elimination. The ridge keeps every pivot positive. */
  solve(): number[] {
    const rows = this.#rows.map((row) => row.slice());
    for (const [index, pivot] of rows.entries()) {
      for (const row of rows) {
        const factor = row === pivot ? 0 : row[index] / pivot[index];
        for (let column = index; column < row.length; column++) row[column] -= factor * pivot[column];
      }
    }
    return rows.map((row, index) => row[rows.length] / row[index]);
  }
}
