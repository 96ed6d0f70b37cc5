import type { Handlers } from '../../features/call.ts';
import type { playCalls } from '../../features/play/calls.ts';
import type { Lobby } from './lobby.ts';
import type { MatchSession } from './match-session.ts';

export const playHandlers = (lobby: Lobby, session: MatchSession): Handlers<typeof playCalls> => ({
  getMatch: () => session.view,
  listUnfinished: () => lobby.listUnfinished(),
  startMatch: (wanted) => lobby.start(wanted),
  resumeMatch: ({ savedId }) => lobby.resume(savedId),
  playAgain: () => lobby.playAgain(),
  play: ({ move, revision }) => session.requireMatch().playForPerson(move, revision),
  undo: () => session.requireMatch().undo(),
  redo: () => session.requireMatch().redo(),
  setPaused: ({ isPaused }) => lobby.setPaused(isPaused),
  resign: ({ seat }) => session.requireMatch().resign(seat),
});
