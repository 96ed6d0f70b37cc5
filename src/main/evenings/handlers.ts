import type { Handlers } from '../../features/call.ts';
import type { Publish } from '../../features/contract.ts';
import { EVENINGS_PER_PAGE, type eveningCalls } from '../../features/evenings/calls.ts';
import type { StoredEvening } from '../../features/evenings/stored-evening.ts';
import { seatView } from '../play/seat-views.ts';
import { guestNames } from './entrants.ts';
import type { Host, HostDependencies } from './host.ts';
import { championOfSaved, pastEvenings, trophiesIn, wasPlayed, withResults } from './saved-evenings.ts';
import { paceOf, viewOf } from './view.ts';

export function eveningHandlers(
  host: Host,
  { store, accounts }: Pick<HostDependencies, 'store' | 'accounts'>,
  publish: Publish,
): Handlers<typeof eveningCalls> {
  host.changes.add(() => publish('eveningChanged', null));

  return {
    getEvening({ id, savedId }) {
      const viewerId = accounts.requireUserId();
      const running = host.catchUp();
      const hasGame = ({ meetings }: StoredEvening): boolean =>
        meetings.some((meeting) => meeting.kind === 'game' && meeting.savedId === savedId);
      const wantedId = savedId === undefined ? id : store.facts.evenings.all().find(hasGame)?.id;
      if (!wantedId) return running && viewOf(store, running, viewerId);
      const stored = store.facts.evenings.get(wantedId);
      if (!stored) return null;
      const evening = withResults(store, stored);
      return wasPlayed(stored) || championOfSaved(evening) === null ? viewOf(store, evening, viewerId) : null;
    },

    listEvenings({ page }) {
      accounts.requireUserId();
      const fromPage = pastEvenings(store).slice(page * EVENINGS_PER_PAGE);
      const evenings = fromPage
        .slice(0, EVENINGS_PER_PAGE)
        .map(({ evening: { id, startedAt, entrants, gameIds }, champion }) => ({
          id,
          startedAt,
          champion: seatView(gameIds[0], entrants[champion].player, store.users),
          playerCount: entrants.length,
        }));
      return { evenings, hasOlder: fromPage.length > EVENINGS_PER_PAGE };
    },

    listTrophies({ userId }) {
      accounts.requireUserId();
      return trophiesIn(store).filter((trophy) => trophy.userId === userId);
    },

    getPace() {
      accounts.requireUserId();
      return paceOf(store);
    },

    listGuests() {
      accounts.requireUserId();
      return guestNames(store);
    },

    startEvening: ({ players, ...plan }) => host.start(plan, players),
    playEveningGame: ({ entrants, handicap }) => host.play(entrants, handicap),
    joinEvening: ({ player }) => host.join(player),
    sitOut: ({ entrant }) => host.sitOut(entrant),
    leaveEvening: ({ entrant }) => host.leave(entrant),
    endEvening: () => host.end(),
  };
}
