// How often the loser of a game between Easy and Medium is taught something, and what.
import { range } from '../../src/base/arrays.ts';
import { Random } from '../../src/base/random.ts';
import { unwrap } from '../../src/base/result.ts';
import { review } from '../../src/cli/protocol/review.ts';
import { createEngines } from '../../src/games/engines.ts';
import { playMove, visibleState } from '../../src/games/play.ts';
import { games } from '../../src/games/registry.ts';
import { opponentOf } from '../../src/games/seats.ts';
import { played } from '../unit/helpers.ts';
import { levelPlayer } from './duel.ts';
import { asPercent, progress, report } from './measure.ts';

const GAMES = 50;
const BOARDS = {
  'Advanced Filler': ['filler', (seed) => ({ preset: 'advanced', seed })],
  'Hex Reversi': ['reversi', () => ({ shape: 'hex' })],
  'Square Reversi': ['reversi', () => ({ shape: 'square' })],
  'Connect 4': ['connect4', () => ({})],
};

const engines = createEngines();

/** The theme of the loser's first lesson, or why there is none. A draw gives nothing. */
function firstTheme(gameId, setup, seed) {
  const [game, random, moves] = [games[gameId], new Random(seed), []];
  let { state } = played(game, setup);
  while (state.turn !== null) {
    const level = state.turn === seed % 2 ? 'easy' : 'medium';
    moves.push(levelPlayer(engines[gameId], level)(visibleState(game, state), random));
    state = unwrap(playMove(game, state, moves.at(-1))).state;
  }
  if (state.winner === 'draw') return [];
  const reviewed = review({ game: gameId, setup, moves });
  const [ply] = reviewed.lessons[opponentOf(state.winner)];
  return [ply === undefined ? 'no fault' : (reviewed.moves[ply].theme ?? 'no theme')];
}

export default function () {
  for (const [name, [gameId, setupOf]] of Object.entries(BOARDS)) {
    const themes = range(GAMES).flatMap((index) => {
      progress(`${name}, game ${index + 1} of ${GAMES}`);
      return firstTheme(gameId, setupOf(index + 1), index + 1);
    });
    const taught = themes.filter((theme) => !theme.startsWith('no ')).length;
    report(
      `${name}, first lessons with a theme`,
      `${taught} of ${themes.length}, ${asPercent(taught / themes.length)}`,
      {
        target: '90% or more',
        isMet: taught >= 0.9 * themes.length,
      },
    );
    const shares = [...Map.groupBy(themes, (theme) => theme)]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([theme, alike]) => `${theme} ${asPercent(alike.length / themes.length)}`);
    report(`${name}, by theme`, shares.join(', '));
  }
}
