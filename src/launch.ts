// The entry point. It loads the terminal front end or the app, never both, and without turning the event loop:
// with no display, Chromium dies at the first turn, so a terminal command has to be over by then.
import { createRequire } from 'node:module';
import TERMINAL_WORDS from './terminal-words.json' with { type: 'json' };

const load = createRequire(import.meta.url);
const actsAsNode = process.type === undefined;

function ownArguments(): string[] {
  const args = process.argv.slice(1);
  if (!actsAsNode && !process.defaultApp) return args;
  // Outside a package, the first argument that is no switch is the app's own path.
  const appPath = args.findIndex((argument) => !argument.startsWith('-'));
  return args.toSpliced(appPath, 1);
}

const args = ownArguments();
if (actsAsNode || args.some((argument) => TERMINAL_WORDS.includes(argument))) {
  const { runTerminal } = load('./cli.cjs') as typeof import('./cli/index.ts');
  process.exit(runTerminal(args));
} else {
  const { runApp } = load('./main.cjs') as typeof import('./main/index.ts');
  void runApp(args);
}
