import type { Login } from '../../shared/calls/accounts.ts';
import type { Settings } from '../../shared/settings.ts';
import { ask, attempt, bridge } from '../bridge.ts';
import { Observable } from './observable.ts';

/** Main's word on who is logged in. */
export const login = new Observable<Login>(await ask('getLogin'));

bridge.on('loginChanged', (changed) => login.set(changed));

export const settings = (): Settings => login.value.settings;

export const changeSettings = (change: Partial<Settings>): Promise<boolean> => attempt('changeSettings', change);
