// Exact solving of the French Othello Federation's tests and of hex endgames, which `--data FOLDER` must hold.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { inRows } from '../../src/base/arrays.ts';
import { unwrap } from '../../src/base/result.ts';
import { createReversiEngine } from '../../src/games/reversi/engine/index.ts';
import { reversi } from '../../src/games/reversi/index.ts';
import { played } from '../unit/helpers.ts';
import { processorDeadline, progress, report, sum, timed } from './measure.ts';

const reversiEngine = createReversiEngine();

const linesOf = (...path) =>
  readFileSync(join(...path), 'utf8')
    .trim()
    .split('\n');

/** A line holds the 64 cells, the side to move, and each move with its score, best first. */
function othelloCase(line) {
  const [, cells, side, score] = /^(\S{64}) ([XO]); \w+:([+-]\d+)/.exec(line);
  const board = inRows([...cells.replaceAll('-', '_')], 8).map((row) => row.join(''));
  return { state: played(reversi, { board, turn: 'XO'.indexOf(side) }).state, score: Number(score) };
}

function hexCase(line) {
  const { radius, moves, score } = JSON.parse(line);
  return { state: played(reversi, { radius, passing: 'forced' }, moves).state, score };
}

function solveAll(name, cases) {
  const runs = cases.map(({ state, score }, index) => {
    progress(`${name}: position ${index + 1} of ${cases.length}`);
    const { result, ms } = timed(() => unwrap(reversiEngine.solve(state, processorDeadline(Infinity))));
    return { ms, isRight: result.score === score };
  });
  const right = runs.filter(({ isRight }) => isRight).length;
  const times = runs.map(({ ms }) => ms / 1000);
  report(
    name,
    `${right} of ${cases.length} right in ${sum(times).toFixed(2)} s, slowest ${Math.max(...times).toFixed(2)} s`,
    { target: 'all right', isMet: right === cases.length },
  );
  return sum(times);
}

/** The processor time that `scrzebra` takes on one thread. It must run in its own folder, where its weights are. */
function secondsOfZebra(program, lines) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-zebra-'));
  try {
    const [script, answers] = ['positions', 'answers'].map((name) => join(folder, name));
    writeFileSync(script, lines.map((line) => `${line.split(';')[0]}\n`).join(''));
    // The shell's `times` ends with the user and system time of its children.
    const command = ['-c', '"$@" >/dev/null && times', 'sh', program, '-n', '1', '-script', script, answers];
    const times = execFileSync('sh', command, { cwd: dirname(program), encoding: 'utf8' });
    if (linesOf(answers).length !== lines.length) throw new Error('Zebra did not solve every position.');
    const children = [...times.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
    return sum(children.map(([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function solveBesideZebra(data, zebra, first, last, mostRatio?) {
  const lines = linesOf(data, 'othello', 'fforum-40-59.obf').slice(first - 40, last - 39);
  const ours = solveAll(`FFO ${first} to ${last}`, lines.map(othelloCase));
  if (!zebra) return report('Zebra', 'skipped: give --peer zebra=PATH, the path of scrzebra');
  const theirs = secondsOfZebra(resolve(zebra), lines);
  report(
    'Zebra',
    `${theirs.toFixed(2)} s, so Parlour takes ${(ours / theirs).toFixed(2)} times as long`,
    mostRatio && { target: `${mostRatio.toFixed(1)} or less`, isMet: ours / theirs <= mostRatio },
  );
}

export default function run({ data, peers }) {
  if (!data) return report('skipped', 'give --data FOLDER, with othello/fforum-*.obf and hex/endgames.jsonl');
  solveAll('hex endgames', linesOf(data, 'hex', 'endgames.jsonl').map(hexCase));
  solveAll('FFO 1 to 19', linesOf(data, 'othello', 'fforum-1-19.obf').map(othelloCase));
  solveBesideZebra(data, peers.zebra, 40, 44, 0.6);
}
