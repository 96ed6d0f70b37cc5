import type { MatchView } from '../../features/play/match-view.ts';
import { ask, bridge } from '../bridge.ts';
import { Observable } from '../ui/observable.ts';

/** Main's read-only view of the present match. */
export const match = new Observable<MatchView | null>(await ask('getMatch'));

bridge.on('matchChanged', (view) => match.set(view));
