import { message } from '../base/message.ts';
import { LEVELS } from '../games/levels.ts';
import { GAME_IDS, games, IMPLIED_GAME_ID } from '../games/registry.ts';
import { listLanguages } from '../locales/translations.ts';
import type { Say } from './words.ts';

const OPTION_WIDTH = 18;

export function helpText(say: Say): string {
  const options = GAME_IDS.flatMap((id) =>
    Object.entries(games[id].launchOptions).map(([option, help]) => {
      const usage = `--${option} VALUE`.padEnd(OPTION_WIDTH);
      return `  ${usage}${say(message('terminal-game-option', { game: games[id].name, help }))}`;
    }),
  );
  const help = message('terminal-help', {
    games: GAME_IDS.join(', '),
    impliedGame: IMPLIED_GAME_ID,
    levels: LEVELS.join(', '),
    languages: listLanguages().join(', '),
    options: options.join('\n'),
    exampleGame: GAME_IDS[0],
  });
  return `${say(help)}\n`;
}
