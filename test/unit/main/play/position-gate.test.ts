import { expect, it } from 'vitest';
import { computer, startMain, user } from '../harness.ts';

it('knows the board of a ranked game of Reversi that was entered by hand', async () => {
  const main = startMain();
  const players = [user(await main.signUp('Ada')), computer('hard')];
  await main.call('startMatch', { gameId: 'reversi', choices: { size: 8 }, players });
  main.playMoves(['f5', 'd6', 'c3', 'd3', 'c4', 'f4']);
  const { game, played } = main.session.match;
  const setup = { board: game.notation.diagram(played.state).board };
  const refusal = 'stands at that position';
  await expect(main.call('analyse', { game: { gameId: 'reversi', setup, moves: [] }, ms: 0 })).rejects.toThrow(refusal);
  await expect(main.call('startMatch', { gameId: 'reversi', choices: setup, players })).rejects.toThrow(refusal);
});
