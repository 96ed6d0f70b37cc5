// Master at one second a move against GRhino (Debian: apt-get install grhino), without its opening book.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { range } from '../../src/base/arrays.ts';
import { Random } from '../../src/base/random.ts';
import { createReversiEngine } from '../../src/games/reversi/engine/index.ts';
import { reversi } from '../../src/games/reversi/index.ts';
import { PASS } from '../../src/games/reversi/rules.ts';
import { played, playOut } from '../unit/helpers.ts';
import { describeTally, duel, levelPlayer, shareOfPoints } from './duel.ts';
import { report } from './measure.ts';

const reversiEngine = createReversiEngine();

const OTHELLO = { shape: 'square' };
const COLOURS = ['black', 'white'];
const OPENING_PLIES = 6;
const MATCHES = [
  { level: 3, pairs: 20, least: 0.6 },
  { level: 4, pairs: 10 },
];

function randomOpening(seed) {
  const steps = playOut(reversi, played(reversi, OTHELLO).state, new Random(seed)).slice(0, OPENING_PLIES);
  return played(
    reversi,
    OTHELLO,
    steps.map((step) => step.move),
  );
}

/** It speaks the Go Text Protocol, and works out passes by itself. */
const grhinoPlayer = (program, level) => (state, _random, moves) => {
  if (reversi.rules.automaticMove(state)) return PASS;
  const plays = moves.flatMap((move, ply) => (move === PASS ? [] : [`play ${COLOURS[ply % 2]} ${move}`]));
  const input = ['boardsize 8', 'clear_board', ...plays, `genmove ${COLOURS[state.turn]}`, 'quit', ''].join('\n');
  const replies = execFileSync(program, ['-l', String(level), '-b', '0'], { input, encoding: 'utf8' });
  const move = /^= *([a-h][1-8])\s*$/im.exec(replies);
  if (!move || /^\?/m.test(replies)) throw new Error(`GRhino did not follow ${moves.join(' ')}:\n${replies}`);
  return move[1].toLowerCase();
};

export default function run() {
  const folders = [...process.env.PATH.split(delimiter), '/usr/games'];
  const program = folders.map((folder) => join(folder, 'gtp-rhino')).find(existsSync);
  if (!program) return report('skipped', 'gtp-rhino, of the package grhino, is not installed');
  for (const { level, pairs, least } of MATCHES) {
    const openings = range(pairs).map(randomOpening);
    const tally = duel(reversi, openings, levelPlayer(reversiEngine, 'master'), grhinoPlayer(program, level));
    report(
      `Master against GRhino level ${level}`,
      `${describeTally(tally)}, slowest move ${tally.slowestMs.toFixed(0)} ms`,
      least && { target: `at least ${100 * least}%`, isMet: shareOfPoints(tally) >= least },
    );
  }
}
