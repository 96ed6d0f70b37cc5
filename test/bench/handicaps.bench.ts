// What a head start is worth: the gap in rating that it opens between two players who are alike.
import { range } from '../../src/base/arrays.ts';
import { Random } from '../../src/base/random.ts';
import { createEngines } from '../../src/games/engines.ts';
import { games } from '../../src/games/registry.ts';
import { played, playOut } from '../unit/helpers.ts';
import { describeTally, duel, levelPlayer, shareOfPoints } from './duel.ts';
import { report } from './measure.ts';

const GAMES = 200;
const RANDOM_MOVES = 4;
const BOARDS = [
  { name: 'Advanced Filler', gameId: 'filler', choices: { preset: 'advanced', fair: 2 }, amount: 10 },
  { name: 'Classic Filler', gameId: 'filler', choices: { preset: 'classic', fair: 2 }, amount: 4 },
  { name: 'Reversi 8 × 8', gameId: 'reversi', choices: { size: 8 }, amount: 2 },
  { name: 'Reversi, radius 5', gameId: 'reversi', choices: { radius: 5 }, amount: 2 },
  { name: 'Reversi, radius 4', gameId: 'reversi', choices: { radius: 4 }, amount: 4 },
];

function openingOf(game, choices, seed) {
  if (game.isDealt) return played(game, { ...choices, seed });
  const steps = playOut(game, played(game, choices).state, new Random(seed)).slice(0, RANDOM_MOVES);
  return played(
    game,
    choices,
    steps.map(({ move }) => move),
  );
}

export default function run() {
  const engines = createEngines();
  for (const { name, gameId, choices, amount } of BOARDS) {
    const game = games[gameId];
    const medium = levelPlayer(engines[gameId], 'medium');
    const tally = { wins: 0, draws: 0, losses: 0 };
    for (const seed of range(GAMES)) {
      const seat = seed % 2;
      const opening = openingOf(game, { ...choices, headStart: { seat, amount } }, seed);
      const { wins, draws, losses } = duel(game, [opening], medium, medium, [seat]);
      Object.assign(tally, { wins: tally.wins + wins, draws: tally.draws + draws, losses: tally.losses + losses });
    }
    const share = shareOfPoints(tally);
    const worth = Math.round((400 * Math.log10(share / (1 - share))) / amount);
    const assumed = Math.round(game.headStarts.worthOn(game.setupSchema.parse(choices)));
    report(
      `${name}, head start of ${amount}`,
      `${describeTally(tally)}, ${worth} rating points each (the app takes ${assumed})`,
    );
  }
}
