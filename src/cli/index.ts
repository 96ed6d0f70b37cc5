import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../games/result.ts';
import { quote } from '../games/words.ts';
import { HELP } from './help.ts';
import { serveEngine } from './protocol/serve.ts';
import { OutputClosed, standardTerminal, type Terminal } from './streams.ts';

const BAD_USAGE = 2;

function runCommand(args: readonly string[], terminal: Terminal): void {
  if (args.includes('--help') || args.includes('-h')) return terminal.write(HELP);
  if (args.includes('--version')) return terminal.write(`${manifest.productName} ${manifest.version}\n`);

  const [command, ...others] = args.filter((argument) => !argument.startsWith('-'));
  if (command !== 'engine') throw new Refusal('In a terminal, start with the command play or engine.');
  if (others.length > 0) throw new Refusal(`engine takes no arguments, so ${quote(others[0])} is out of place.`);
  serveEngine(terminal);
}

/** Runs a terminal command to its end, without turning the event loop, and gives its exit code. */
export function runTerminal(args: readonly string[], terminal: Terminal = standardTerminal()): number {
  try {
    runCommand(args, terminal);
    return 0;
  } catch (error) {
    if (error instanceof OutputClosed) return 0;
    if (!(error instanceof Refusal)) throw error;
    terminal.warn(`${error.message} See parlour --help.`);
    return BAD_USAGE;
  }
}
