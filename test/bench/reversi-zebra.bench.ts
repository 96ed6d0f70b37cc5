// Master against Zebra in Othello, at equal processor time. `--peer zebra=PATH` gives `scrzebra`, beside which is `zebra`.
// `--peer level='8 14 16'` gives another depth, and other numbers of empty cells from which Zebra solves.
// The variable GAMES changes the number of games. Linux only.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { inRows } from '../../src/base/arrays.ts';
import { Random } from '../../src/base/random.ts';
import { createReversiEngine } from '../../src/games/reversi/engine/index.ts';
import { reversi } from '../../src/games/reversi/index.ts';
import { SEATS } from '../../src/games/seats.ts';
import { played } from '../unit/helpers.ts';
import { describeTally, levelPlayer, shareOfPoints } from './duel.ts';
import { progress, report, timed } from './measure.ts';
import { evenOpenings } from './reversi-release.bench.ts';

const USUAL_LEVEL = '12 18 20';
const OPENINGS = Number(process.env.GAMES ?? 200) / 2;

const engine = createReversiEngine();

const msUsedBy = (pid) => parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8')) / 1e6;

/** Zebra keeps the board in a file, and asks for our moves at its prompt. Gives our margin, and adds to both `clocks`. */
async function playGame(folder, level, opening, seat, ms, clocks) {
  const levels = (seat === 0 ? `0 ${level}` : `${level} 0`).split(' ');
  const options = ['-b', '0', '-n', '1', '-r', '0', '-h', '20', '-l', ...levels, '-seq', opening];
  // It shows its prompt only on a terminal, which `script` gives it.
  const zebra = spawn('script', ['-qfc', `echo $$; exec ./zebra ${options.join(' ')}`, '/dev/null'], { cwd: folder });
  let [said, since, pid] = ['', null, null];
  for await (const text of zebra.stdout) {
    said += text;
    pid ??= parseInt(said);
    // It says this once it has loaded its weights.
    if (since === null && said.includes('Thor database')) since = msUsedBy(pid);
    if (/must pass.*Enter/s.test(said)) {
      said = '';
      zebra.stdin.write('\n');
    }
    if (!/(Black|White) move: $/.test(said)) continue;
    said = '';
    clocks.theirs += msUsedBy(pid) - since;
    since = msUsedBy(pid);
    const cells = readFileSync(join(folder, 'current.gam'), 'utf8').slice(0, 64).replaceAll('-', '_');
    const { state } = played(reversi, { board: inRows([...cells], 8).map((row) => row.join('')), turn: seat });
    const thought = timed(() => levelPlayer(engine, 'master', ms)(state, new Random(1)));
    clocks.ours += thought.ms;
    zebra.stdin.write(`${thought.result}\n`);
  }
  const [, ...discs] = /Black: (\d+) +White: (\d+)/.exec(said);
  return discs[seat] - discs[1 - seat];
}

export default async function run({ peers: { zebra, level = USUAL_LEVEL } }) {
  if (!zebra) return report('skipped', 'give --peer zebra=PATH, the path of scrzebra');
  const tally = { wins: 0, draws: 0, losses: 0 };
  const clocks = { ours: 0, theirs: 0 };
  let ms = 100;
  for (const { steps } of evenOpenings('square', OPENINGS, 8)) {
    for (const seat of SEATS) {
      const opening = steps.map(({ move }) => move).join('');
      const before = { ...clocks };
      const margin = await playGame(dirname(resolve(zebra)), level, opening, seat, ms, clocks);
      tally[['losses', 'draws', 'wins'][Math.sign(margin) + 1]]++;
      // The next game gives Master what Zebra has just taken, and a tenth of what Master is owed.
      const due = clocks.theirs - before.theirs + (clocks.theirs - clocks.ours) / 10;
      ms *= Math.max(0.5, due / (clocks.ours - before.ours)) ** 0.3;
      progress(`${describeTally(tally)} at ${ms.toFixed(0)} ms a move`);
    }
  }
  const times = `in ${(clocks.ours / 1000).toFixed(0)} s against ${(clocks.theirs / 1000).toFixed(0)} s`;
  report(`Zebra at level ${level}`, `${describeTally(tally)}, ${times}`, {
    target: 'at least 62%',
    isMet: shareOfPoints(tally) >= 0.62,
  });
}
