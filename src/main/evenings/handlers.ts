import type { Handlers } from '../../features/call.ts';
import { type eveningCalls, EVENINGS_PER_PAGE } from '../../features/evenings/calls.ts';
import type { Publish } from '../../features/contract.ts';
import { seatView } from '../play/seat-views.ts';
import { Host, type HostDependencies } from './host.ts';
import { viewOf } from './view.ts';

export function eveningHandlers(dependencies: HostDependencies, publish: Publish): Handlers<typeof eveningCalls> {
  const { store, accounts, wallClock } = dependencies;
  const host = new Host(dependencies);
  host.changes.add(() => publish('eveningChanged', null));

  return {
    getEvening({ id, savedId }) {
      host.catchUp();
      const wantedId = savedId === undefined ? id : store.evenings.idOfGame(savedId);
      const evening = wantedId ? store.evenings.find(wantedId) : store.evenings.running();
      return evening && viewOf(evening, store.users, wallClock());
    },

    listEvenings({ page }) {
      accounts.requireUserId();
      const found = store.evenings.past(page * EVENINGS_PER_PAGE, EVENINGS_PER_PAGE + 1);
      const evenings = found.slice(0, EVENINGS_PER_PAGE).map(({ id, startedAt, entrants, champion }) => ({
        id,
        startedAt,
        champion: seatView(entrants[champion ?? 0].player, store.users),
        playerCount: entrants.length,
      }));
      return { evenings, hasOlder: found.length > EVENINGS_PER_PAGE };
    },

    listTrophies({ userId }) {
      accounts.requireUserId();
      return store.evenings.trophies().filter((trophy) => trophy.userId === userId);
    },

    startEvening: ({ players, ...plan }) => host.start(plan, players),
    playEveningGame: ({ entrants, handicap }) => host.play(entrants, handicap),
    joinEvening: ({ player }) => host.join(player),
    sitOut: ({ entrant }) => host.sitOut(entrant),
    leaveEvening: ({ entrant }) => host.leave(entrant),
    endEvening: () => host.end(),
  };
}
