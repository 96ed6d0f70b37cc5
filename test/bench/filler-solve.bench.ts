import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createFillerEngine } from '../../src/games/filler/engine/index.ts';
import { filler } from '../../src/games/filler/index.ts';
import { range } from '../../src/base/arrays.ts';
import { unwrap } from '../../src/base/result.ts';
import { Deadline } from '../../src/games/search/deadline.ts';
import { played } from '../unit/helpers.ts';
import { median, progress, report, sum, timed } from './measure.ts';

const fillerEngine = createFillerEngine();

const SEEDED_DEALS = 100;

function referenceDeals(folder) {
  const lines = readFileSync(join(folder, 'filler', 'classic-boards.jsonl'), 'utf8').trim();
  return lines
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ board, score }) => ({ choices: { board }, expected: score }));
}

/** The solver of the first release, from a checkout of it. */
async function releasedEngine(checkout) {
  const released = await import(pathToFileURL(resolve(checkout, 'src/games/filler/engine/index.ts')).href);
  return released.fillerEngine;
}

const timeSolve = (engine, state) => timed(() => unwrap(engine.solve(state, new Deadline(Infinity))));

function reportPeer(solves) {
  const [ours, theirs] = [solves.map(({ ms }) => ms), solves.map(({ peer }) => peer.ms)];
  const ratio = sum(theirs) / sum(ours);
  const agreed = solves.filter(({ score, peer }) => score === peer.result.score).length;
  report('The first release', `median ${median(theirs).toFixed(0)} ms, worst ${Math.max(...theirs).toFixed(0)} ms`);
  report('The same values', `${agreed} of ${solves.length}`, { target: 'all', isMet: agreed === solves.length });
  report('Its time over ours', ratio.toFixed(1), { target: 'at least 3', isMet: ratio >= 3 });
}

export default async function run({ data, peers }) {
  const peer = peers.release && (await releasedEngine(peers.release));
  const deals = data
    ? referenceDeals(data)
    : range(SEEDED_DEALS).map((seed) => ({ choices: { preset: 'classic', seed } }));
  const solves = deals.map(({ choices, expected }, index) => {
    progress(`${index} of ${deals.length} deals`);
    const { state } = played(filler, choices);
    const { result, ms } = timeSolve(fillerEngine, state);
    return { score: result.score, expected, ms, peer: peer && timeSolve(peer, state) };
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
  if (peer) reportPeer(solves);
  if (!data) return;
  const right = solves.filter(({ score, expected }) => score === expected).length;
  report('Right values', `${right} of ${deals.length}`, { target: 'all', isMet: right === deals.length });
}
