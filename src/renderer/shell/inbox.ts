import type { GameRequest } from '../../features/shell/arguments.ts';
import { games } from '../../games/registry.ts';
import { forEachSeat } from '../../games/seats.ts';
import { login } from '../accounts/login.ts';
import { ask, bridge } from '../bridge.ts';
import { openHandedFile } from '../game-files/opening.ts';
import { computer, GUEST, user } from '../play/seating.ts';
import { startGame } from '../play/start-game.ts';
import { notify } from '../ui/notices.ts';
import { runCommand } from './commands.ts';

/** The game that the command line asked for, while it waits for somebody to log in. */
let waiting: GameRequest | null = null;

let hasFile = false;

function launchIfReady(): void {
  const { me } = login.value;
  if (me && hasFile) {
    hasFile = false;
    void openHandedFile();
  }
  if (!waiting || (!me && waiting.players.includes('human'))) return;
  const { gameId, choices, players: named } = waiting;
  waiting = null;
  const players = forEachSeat((seat) => {
    const player = named[seat];
    if (player !== 'human') return computer(games[gameId].ladder.levels[player]);
    return me && seat === named.indexOf('human') ? user(me.id) : GUEST;
  });
  void startGame({ gameId, choices, players });
}

async function takeInbox(): Promise<void> {
  for (const item of await ask('takeInbox')) {
    if (item.kind === 'notice') notify(item.message);
    else if (item.kind === 'command') runCommand(item.command);
    else if (item.kind === 'file') hasFile = true;
    else waiting = item.request;
  }
  launchIfReady();
}

/** Acts on what main holds for the window, now and from now on. */
export function followInbox(): void {
  bridge.on('inboxFilled', () => void takeInbox());
  login.onChange(launchIfReady);
  void takeInbox();
}
