import type { Handlers } from '../../shared/calls/call.ts';
import type { playCalls } from '../../shared/calls/play.ts';
import type { Lobby } from './lobby.ts';
import type { Table } from './table.ts';

export const playHandlers = (lobby: Lobby, table: Table): Handlers<typeof playCalls> => ({
  getMatch: () => table.view,
  listUnfinished: () => lobby.listUnfinished(),
  startMatch: (wanted) => lobby.start(wanted),
  resumeMatch: ({ savedId }) => lobby.resume(savedId),
  playAgain: () => lobby.playAgain(),
  play: ({ move, revision }) => table.requireMatch().playForPerson(move, revision),
  undo: () => table.requireMatch().undo(),
  redo: () => table.requireMatch().redo(),
  setPaused: ({ isPaused }) => table.match?.setPaused(isPaused),
  resign: ({ seat }) => table.requireMatch().resign(seat),
});
