// The set-up screen's side of a handicap.
import { html, type TemplateResult } from 'lit';
import { message } from '../../../base/message.ts';
import { givesNothing, type Handicap, headStartUpTo, withSeatsSwapped } from '../../../features/play/handicap.ts';
import type { NewGame } from '../../../features/play/new-record.ts';
import type { Player } from '../../../features/play/record.ts';
import type { Choices, Name } from '../../../games/game.ts';
import { type GameId, games } from '../../../games/registry.ts';
import { forEachSeat } from '../../../games/seats.ts';
import { login } from '../../accounts/login.ts';
import '../handicap/control.ts';
import type { SeatingPlan } from './seating-plan.ts';

/** A handicap follows its player to the other seat, and lapses with a change of opponent. */
export function afterReplanning(handicap: Handicap | null, change: Partial<SeatingPlan>): Handicap | null {
  if (!handicap || 'mode' in change || 'friendId' in change) return null;
  return 'movesFirst' in change ? withSeatsSwapped(handicap) : handicap;
}

/** As much of a handicap as the board that is now chosen has room for. */
export function fitted(handicap: Handicap | null, gameId: GameId, choices: Choices): Handicap | undefined {
  const setup = handicap && games[gameId].setupSchema.safeParse(choices).data;
  if (!setup) return undefined;
  const fitting = { ...handicap, headStart: headStartUpTo(games[gameId], setup, handicap.headStart) };
  return givesNothing(fitting) ? undefined : fitting;
}

function nameOf(player: Player): Name {
  if (player.kind === 'guest' && player.name) return player.name;
  return login.value.users.find(({ id }) => player.kind === 'user' && id === player.userId)?.name ?? message('guest');
}

export function handicapField(
  { gameId, players, handicap }: NewGame,
  setup: Choices,
  onChange: (handicap: Handicap | null) => void,
): TemplateResult {
  const names = forEachSeat((seat) => nameOf(players[seat]));
  return html`
    <parlour-handicap-control
      .meeting=${{ gameId, setup, players, names }}
      .agreed=${handicap ?? null}
      .onChange=${onChange}
    ></parlour-handicap-control>
  `;
}
