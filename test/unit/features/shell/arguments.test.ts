import { describe, expect, it } from 'vitest';
import { parseGameArguments } from '../../../../src/features/shell/arguments.ts';
import { GAME_IDS } from '../../../../src/games/registry.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { say } from '../../../words.ts';

const parse = (line) => parseGameArguments(line.split(' '));
const read = (line) => unwrap(parse(line));

describe('parseGameArguments', () => {
  it.each([
    ['filler', 'filler', ['human', 'easy'], {}],
    ['Connect4 MASTER Human', 'connect4', ['master', 'human'], {}],
    ['Strategy1 hard', 'reversi', ['easy', 'hard'], {}],
    ['reversi --radius 3 medium', 'reversi', ['medium', 'easy'], { radius: 3 }],
    ['--size=6', 'reversi', ['human', 'easy'], { size: 6 }],
    ['--preset Classic --seed 0', 'filler', ['human', 'easy'], { preset: 'classic', seed: 0 }],
    ['--no-sandbox filler --user-data-dir=/a/b -psn_0_12 --inspect=0 hard', 'filler', ['hard', 'easy'], {}],
  ])('reads "%s"', (line, gameId, players, choices) => {
    expect(read(line)).toEqual({ request: { gameId, players, choices }, warnings: [] });
  });

  it.each(['cup.pgn', '../games/cup', 'C:\\cup', 'saved'])('takes "%s" as a file, and starts no game', (file) => {
    expect(unwrap(parseGameArguments([file], () => true))).toEqual({ request: null, file, warnings: [] });
  });

  it('takes a player for a player, even if a file has that name', () => {
    expect(unwrap(parseGameArguments(['hard'], () => true)).request.players).toEqual(['hard', 'easy']);
  });

  it.each(['', '--no-sandbox --remote-debugging-port=0', '--help'])('finds no game in "%s"', (line) => {
    expect(read(line)).toEqual({ request: null, warnings: [] });
  });

  it.each([
    ['reversi strategy111 human', ['human', 'human'], /no player "strategy111", so that seat is human/],
    ['reversi hard __proto__', ['hard', 'easy'], /no player "__proto__", so that seat is easy/],
    ['filler human hrad', ['human', 'easy'], /Did you mean hard\?/],
    ['reversi --raduis 3 hard', ['hard', 'easy'], /no option --raduis.*Did you mean --radius\?/],
    ['filler --sed=3 hard', ['hard', 'easy'], /Did you mean --seed\?/],
  ])('warns once of "%s"', (line, players, warning) => {
    const { request, warnings } = read(line);
    expect([request.players, request.choices]).toEqual([players, {}]);
    expect(warnings.map(say)).toEqual([expect.stringMatching(warning)]);
  });

  it.each([
    ['connect4 --radius 3', '--radius is an option of Reversi, not of Connect 4.'],
    ['reversi --radius 12', 'The radius must be a whole number from 1 to 9.'],
    ['reversi --radius 3 --size 8', 'A square board takes a size, not a radius.'],
    ['filler --seed -1', 'The seed must be a whole number from 0 to 4294967295.'],
    ['filler --seed', '--seed needs a value.'],
    ['filler --seed --no-sandbox', '--seed needs a value.'],
    ['filler human easy hard', 'A game has two players, so "hard" is one too many.'],
    ['chess human easy', `There is no game "chess"; use ${GAME_IDS.join(', ')}.`],
    ['reversi a.pgn', 'A file is opened by itself, so "a.pgn" cannot go with a game, a player or another file.'],
    ['human filler', 'Name one game, before the players: "filler" is out of place.'],
  ])('refuses "%s"', (line, error) => {
    expect(say(parse(line).error)).toBe(error);
  });
});
