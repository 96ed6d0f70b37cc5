import { describe, expect, it } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { runTerminal } from '../../../src/cli/index.ts';
import { OutputClosed } from '../../../src/cli/streams.ts';
import { GAME_IDS, games } from '../../../src/games/registry.ts';
import { run } from './terminal.ts';
import { say } from '../../words.ts';

describe('runTerminal', () => {
  it.each(['--help', '-h', 'play filler --help'])('describes every option for "%s"', (line) => {
    const { output, exitCode } = run(line);
    expect(exitCode).toBe(0);
    for (const game of GAME_IDS.map((id) => games[id])) {
      for (const option of Object.keys(game.launchOptions)) {
        expect(output).toMatch(new RegExp(`--${option} VALUE +${say(game.name)}: \\w`));
      }
    }
  });

  it('tells its version', () => expect(run('--version').output).toBe(`Parlour ${manifest.version}\n`));

  it.each([
    ['filler', /start with the command play or engine/],
    ['play', /Name a game/],
    ['play reversi --size 7', /size must be 6, 8 or 10/],
    ['engine requests.jsonl', /"requests.jsonl" is out of place/],
  ])('refuses "%s" on standard error', (line, warning) => {
    expect(run(line)).toEqual({ exitCode: 2, output: '', warnings: [expect.stringMatching(warning)] });
  });

  it('ends quietly when its reader has gone', () => {
    const write = () => {
      throw new OutputClosed();
    };
    expect(runTerminal(['play', 'connect4', 'easy', 'easy'], { write })).toBe(0);
  });
});
