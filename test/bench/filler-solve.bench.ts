import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createFillerEngine } from '../../src/games/filler/engine/index.ts';
import { filler } from '../../src/games/filler/index.ts';
import { range } from '../../src/base/arrays.ts';
import { unwrap } from '../../src/base/result.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { played } from '../unit/helpers.ts';
import { median, progress, report, timed } from './measure.ts';

const fillerEngine = createFillerEngine();

const SEEDED_DEALS = 100;

function referenceDeals(folder) {
  const lines = readFileSync(join(folder, 'filler', 'classic-boards.jsonl'), 'utf8').trim();
  return lines
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ board, score }) => ({ choices: { board }, expected: score }));
}

export default function run({ data }) {
  const deals = data
    ? referenceDeals(data)
    : range(SEEDED_DEALS).map((seed) => ({ choices: { preset: 'classic', seed } }));
  const solves = deals.map(({ choices, expected }, index) => {
    progress(`${index} of ${deals.length} deals`);
    const { state } = played(filler, choices);
    const { result, ms } = timed(() => unwrap(fillerEngine.solve(state, new Deadline(Infinity))));
    return { score: result.score, expected, ms };
  });

  const times = solves.map(({ ms }) => ms);
  report(
    `${deals.length} ${data ? 'reference' : 'seeded'} Classic deals, solved from the first move`,
    `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`,
    { target: 'a median of 1 s or less', isMet: median(times) <= 1000 },
  );
  const [wins, draws, losses] = [1, 0, -1].map(
    (sign) => solves.filter(({ score }) => Math.sign(score) === sign).length,
  );
  report('The first seat, with perfect play', `wins ${wins}, draws ${draws}, loses ${losses}`);
  if (!data) return;
  const right = solves.filter(({ score, expected }) => score === expected).length;
  report('Right values', `${right} of ${deals.length}`, { target: 'all', isMet: right === deals.length });
}
