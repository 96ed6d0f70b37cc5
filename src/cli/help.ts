import { LEVELS } from '../games/levels.ts';
import { GAME_IDS, games, IMPLIED_GAME_ID } from '../games/registry.ts';

const OPTION_WIDTH = 18;

const gameOptions = GAME_IDS.flatMap((id) =>
  Object.entries(games[id].launchOptions).map(
    ([option, help]) => `  ${`--${option} VALUE`.padEnd(OPTION_WIDTH)}${games[id].name}: ${help}`,
  ),
);

export const HELP = `Usage:
  parlour [GAME] [PLAYER1] [PLAYER2] [options]       open the window
  parlour play [GAME] [PLAYER1] [PLAYER2] [options]  play as text, here
  parlour engine                                     answer JSON requests, one a line

GAME is one of ${GAME_IDS.join(', ')}. Players with no game mean ${IMPLIED_GAME_ID}.
A PLAYER is human, or a level: ${LEVELS.join(', ')}.
strategy1 is another name for easy. The defaults are human and strategy1.

Options:
${gameOptions.join('\n')}
  ${'-h, --help'.padEnd(OPTION_WIDTH)}show this
  ${'--version'.padEnd(OPTION_WIDTH)}show the version

Example:
  parlour play ${GAME_IDS[0]} human hard
`;
