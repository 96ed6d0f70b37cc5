// Reading must take time in step with the text's length, whatever the text is, and a large file must open at once.
import { range } from '../../src/base/arrays.ts';
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import { annotatedGameOf } from '../../src/features/studies/annotated-game.ts';
import { findGames, findGamesInFile, onlyGame } from '../../src/features/game-files/index.ts';
import { searchEntryOf } from '../../src/features/game-files/search.ts';
import { LARGEST_TEXT_BYTES } from '../../src/features/game-files/text.ts';
import { writeMoves, writePgn } from '../../src/features/game-files/write.ts';
import { games } from '../../src/games/registry.ts';
import { playOut, setupOf } from '../unit/helpers.ts';
import { report } from './measure.ts';

const GAMES = 20_000;

/** Each is repeated to fill the text. They open what is never closed, or make the most lines, labels or moves. */
// prettier-ignore
const HOSTILE = [
  '[Event ""]', '{"a":', 'moves,a\n', '"a,', 'a,f5d6c3\n', 'f5\nBlack:',
  ' ', '-', '4', '4\n', '1.', '1,', '1,1 ', 'f5', 'pa', 'a', 'abc\n', 'a:', 'a:1\n', 'abc ', '#', '(', '(abc', '{',
  '[a "', '[a"b"]', '> ', '(;gm[', '(;gm[a]b[f5]', '(;ab[', '(;c[a]', 'PLR1-', 'PLR1-12033-6', '\u0301\u0316', 'xo', 'xo-xo-\n', 'www./a=',
  '1. f5 (', '[Event "a"]1. f5 ', '4453\n', 'f5d6 a\n', `[a "b"]1. f5${' '.repeat(500)}?x`, `${'- '.repeat(25)}\n`,
];

function processorMsOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function slowest(bytes) {
  const times = HOSTILE.map((unit) => {
    const text = unit.repeat(Math.floor(bytes / Buffer.byteLength(unit)));
    return { unit, ms: processorMsOf(() => onlyGame(findGames(text))) };
  });
  return times.reduce((worst, each) => (each.ms > worst.ms ? each : worst));
}

/** Whole random games of Othello, in each format that holds many. */
function largeFiles() {
  const setup = setupOf(games.reversi, { size: 8 });
  const played = range(200).map((seed) => playOut(games.reversi, games.reversi.rules.start(setup), new Random(seed)));
  const filled = (write) =>
    played
      .map(write)
      .join('\n')
      .concat('\n')
      .repeat(GAMES / played.length);
  const gameOf = (steps) => ({ gameId: 'reversi', setup, moves: steps.map(({ move }) => move) });
  const wthor = Buffer.alloc(16 + 68 * GAMES);
  wthor.set([20, 25, 1, 1]);
  wthor.writeUInt32LE(GAMES, 4);
  for (const game of range(GAMES)) {
    const cells = played[game % played.length].filter(({ move }) => move !== 'pass');
    wthor.set(
      cells.map(({ move }) => 10 * move[1] + move.charCodeAt(0) - 96),
      24 + 68 * game,
    );
  }
  return {
    WTHOR: wthor,
    'a list': Buffer.from(filled((steps) => writeMoves(gameOf(steps)))),
    PGN: Buffer.from(filled((steps) => writePgn(annotatedGameOf(gameOf(steps))))),
    SGF: Buffer.from(
      filled(
        (steps) => `(;GM[2]AB[e4][d5]AW[d4][e5]${steps.map(({ seat, move }) => `;${'BW'[seat]}[${move}]`).join('')})`,
      ),
    ),
    GGF: Buffer.from(
      filled((steps) => `(;GM[Othello]${steps.map(({ seat, move }) => `${'BW'[seat]}[${move}]`).join('')};)`),
    ),
  };
}

export default function run() {
  for (const [format, bytes] of Object.entries(largeFiles())) {
    const ms = processorMsOf(() =>
      unwrap(findGamesInFile(bytes, () => null)).forEach((read) => searchEntryOf(unwrap(read()))),
    );
    report(`${GAMES} games in ${format}, listed`, `${ms.toFixed(0)} ms`, {
      target: 'under 2 s',
      isMet: ms < 2000,
    });
  }
  for (const bytes of [LARGEST_TEXT_BYTES / 32, LARGEST_TEXT_BYTES / 4]) {
    const { unit, ms } = slowest(bytes);
    report(`slowest hostile text of ${bytes / 1024} KB`, `${ms.toFixed(0)} ms, for ${JSON.stringify(unit)} repeated`);
  }
}
