// Walks every game that Master can play from the start, until it leaves the book. Takes several minutes.
import { masterBook, WATCHED_DISCS } from '../../src/games/connect4/engine/master-book.ts';
import { Position } from '../../src/games/connect4/engine/position.ts';
import { MASTER_THINKING_MS } from '../../src/games/levels.ts';
import { describeHardest, proveCold } from './connect4-cold-proof.ts';
import { percentile, progress, report, timed } from './measure.ts';

export default function run() {
  const { result: book, ms } = timed(masterBook);
  report('Loading the book', `${ms.toFixed(0)} ms`);

  const outcomes = new Map();
  const frontier = [];
  let faults = 0;

  /** Master's outcome in a position where it is to move. */
  function walk(position) {
    if (outcomes.has(position.key())) return outcomes.get(position.key());
    const entry = book.find(position);
    const { outcome } = entry ?? frontier[frontier.push(proveCold(position)) - 1];
    outcomes.set(position.key(), outcome);
    progress(`${outcomes.size} positions`);
    if (entry && worstReply(position.after(entry.column)) !== outcome) faults++;
    if (!entry && outcome < 1 && position.discs < WATCHED_DISCS) faults++;
    return outcome;
  }

  const worstReply = (position) =>
    Math.min(
      ...position.columns().map((reply) => (position.wins().includes(reply) ? -1 : walk(position.after(reply)))),
    );

  walk(Position.EMPTY);
  worstReply(Position.EMPTY);
  report(
    'Book positions',
    `${outcomes.size - frontier.length}, of which ${faults} disagree with the positions below them`,
    {
      target: 'none',
      isMet: faults === 0,
    },
  );
  const times = frontier.map((proof) => proof.ms);
  report(
    'First positions off the book',
    `${frontier.length}, proven from an empty table in ${describeHardest(frontier)}; 99% in ${percentile(times, 99).toFixed(0)} ms`,
    { target: "within half of Master's time", isMet: percentile(times, 100) <= MASTER_THINKING_MS / 2 },
  );
}
