// Exact solving of the French Othello Federation's tests and of hex endgames, which `--data FOLDER` must hold.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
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

function solveAll(name, cases, targetSeconds) {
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
    {
      target: `all right${targetSeconds ? ` in ${targetSeconds} s or less` : ''}`,
      isMet: right === cases.length && sum(times) <= (targetSeconds ?? Infinity),
    },
  );
}

export default function run({ data }) {
  if (!data) return report('skipped', 'give --data FOLDER, with othello/fforum-*.obf and hex/endgames.jsonl');
  solveAll('FFO 1 to 19', linesOf(data, 'othello', 'fforum-1-19.obf').map(othelloCase), 2);
  solveAll('hex endgames', linesOf(data, 'hex', 'endgames.jsonl').map(hexCase));
  solveAll('FFO 40 to 44', linesOf(data, 'othello', 'fforum-40-59.obf').slice(0, 5).map(othelloCase), 60);
}
