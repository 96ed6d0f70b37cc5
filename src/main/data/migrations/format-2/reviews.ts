// Format 1 kept English in its reviews, and a value as a score with a word for how much of it was proven.
// A migration must do the same in every later release, so this one imports nothing of the app.
import type { Database } from 'better-sqlite3';

const BATCH = 100;
/** Stands for a bound that is not known. */
const SCORE_LIMIT = 10_000;

interface OldValue {
  readonly move: string;
  readonly score: number;
  readonly chances: number;
  readonly proof: 'score' | 'outcome' | null;
  readonly line: readonly string[];
}

interface OldMove {
  readonly seat: number;
  readonly move: string;
  readonly verdict: string;
  readonly values: readonly OldValue[];
}

function boundsOf({ proof, score }: OldValue): [lower: number, upper: number] {
  if (proof === null) return [-SCORE_LIMIT, SCORE_LIMIT];
  if (proof === 'score') return [score, score];
  return score > 0 ? [1, SCORE_LIMIT] : [-SCORE_LIMIT, -1];
}

function convertValue(value: OldValue): object {
  const [lower, upper] = boundsOf(value);
  return { move: value.move, lower, upper, estimate: value.score, chances: value.chances, line: value.line };
}

/** The reason is left out: a review of the first edition is made again before it is shown. */
function convertMove({ seat, move, verdict, values }: OldMove): object {
  const cost = values[0].chances - (values.find((value) => value.move === move) ?? values[0]).chances;
  return { seat, move, verdict, cost, values: values.map(convertValue) };
}

function convertReview(stored: string): string {
  try {
    return JSON.stringify((JSON.parse(stored) as OldMove[]).map(convertMove));
  } catch {
    // A damaged one stays as it is, to be found and repaired like any other unsound row.
    return stored;
  }
}

/** Rewrites every review, a batch at a time so that memory stays flat, and drops the puzzles made of given moves. */
export function migrateReviews(database: Database): void {
  database.exec(`
    ALTER TABLE reviews ADD COLUMN edition INTEGER NOT NULL DEFAULT 1;
    DELETE FROM puzzle_cards WHERE ply < (SELECT start_ply FROM games WHERE id = saved_id);
  `);
  const batchAfter = database.prepare<[number], { savedId: number; moves: string }>(
    `SELECT saved_id AS savedId, moves FROM reviews WHERE saved_id > ? ORDER BY saved_id LIMIT ${BATCH}`,
  );
  const update = database.prepare('UPDATE reviews SET moves = ? WHERE saved_id = ?');
  for (let rows = batchAfter.all(0); rows.length > 0; rows = batchAfter.all(rows[rows.length - 1].savedId)) {
    for (const { savedId, moves } of rows) {
      update.run(convertReview(moves), savedId);
    }
  }
}
