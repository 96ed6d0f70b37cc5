/** What an engine thinks of one legal move, for the player who makes it. */
export interface MoveValue {
  readonly move: string;
  /** In the units of `Solution.score`. */
  readonly score: number;
  /** Winning chances from 0 to 1, a draw counting half. Exactly 0, 0.5 or 1 when there is a proof. */
  readonly chances: number;
  /** How much is proven: the exact `score`, only who wins (`outcome`), or nothing, for an estimate. */
  readonly proof: 'score' | 'outcome' | null;
  /** The value in a few characters: "Wins in 7", "Loses by 4", "+2.5". */
  readonly summary: string;
  /** The expected play, starting with `move`. All legal: it stops at a move that chance has a part in. */
  readonly line: readonly string[];
}
