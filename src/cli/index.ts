import { excerpt, message } from '../base/message.ts';
import manifest from '../../package.json' with { type: 'json' };
import { parseGameArguments } from '../features/shell/arguments.ts';
import { GAME_IDS } from '../games/registry.ts';
import { Refusal, refusal, unwrap } from '../base/result.ts';
import { languageOption } from '../locales/translations.ts';
import { helpText } from './help.ts';
import { TextGame } from './play.ts';
import { serveEngine } from './protocol/serve.ts';
import { OutputClosed, standardTerminal, type Terminal } from './streams.ts';
import { inEnglish, inLanguage, type Say } from './words.ts';

const BAD_USAGE = 2;

function play(args: readonly string[], terminal: Terminal, say: Say): void {
  const { request, warnings } = unwrap(parseGameArguments(args));
  for (const warning of warnings) terminal.warn(say(warning));
  if (!request) throw refusal('terminal-needs-game', { games: GAME_IDS.join(', ') });
  new TextGame(request, terminal, say).run();
}

function serve(args: readonly string[], terminal: Terminal): void {
  const stray = args.find((argument) => !argument.startsWith('-'));
  if (stray) throw refusal('terminal-stray-argument', { text: excerpt(stray) });
  serveEngine(terminal);
}

function runCommand(args: readonly string[], terminal: Terminal, say: Say): void {
  if (args.includes('--help') || args.includes('-h')) return terminal.write(helpText(say));
  if (args.includes('--version')) return terminal.write(`${manifest.productName} ${manifest.version}\n`);

  const command = args.find((argument) => argument === 'play' || argument === 'engine');
  if (!command) throw refusal('terminal-needs-command');
  const rest = args.toSpliced(args.indexOf(command), 1);
  return command === 'play' ? play(rest, terminal, say) : serve(rest, terminal);
}

/** Runs a terminal command to its end, without turning the event loop, and gives its exit code. */
export function runTerminal(args: readonly string[], terminal: Terminal = standardTerminal()): number {
  let say = inEnglish;
  try {
    const language = args.includes('engine') ? null : unwrap(languageOption(args));
    if (language) say = inLanguage(language);
    runCommand(args, terminal, say);
    return 0;
  } catch (error) {
    if (error instanceof OutputClosed) return 0;
    if (!(error instanceof Refusal)) throw error;
    terminal.warn(say(message('terminal-bad-usage', { problem: error.reason })));
    return BAD_USAGE;
  }
}
