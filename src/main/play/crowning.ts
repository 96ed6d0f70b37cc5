import { championOf } from '../../features/evenings/standings.ts';
import type { SavedEvening } from '../data/evenings.ts';
import type { Store } from '../data/store.ts';

/** An evening in which no game was finished is not kept. */
export function endEvening(store: Store, { id, bouts }: SavedEvening, champion: number): void {
  if (bouts.some(({ winner }) => winner !== null)) store.evenings.crown(id, champion);
  else store.evenings.remove(id);
}

/** Ends the running evening if nothing is left to play. Call it in the transaction that may have decided it. */
export function crownIfDecided(store: Store): void {
  const evening = store.evenings.running();
  const champion = evening && championOf(evening);
  if (evening && champion !== null) endEvening(store, evening, champion);
}
