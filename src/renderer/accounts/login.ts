import type { Login } from '../../features/accounts/calls.ts';
import type { Arguments, CallName } from '../../features/contract.ts';
import type { Settings } from '../../features/settings/settings.ts';
import { ask, attempt, bridge } from '../bridge.ts';
import { Observable } from '../ui/observable.ts';

/** Main's word on who is logged in. */
export const login = new Observable<Login>(await ask('getLogin'));

bridge.on('loginChanged', (changed) => login.set(changed));

/** For what the page holds of one user's work, which the next must not see. */
export function onUserChange(listener: () => void): void {
  let lastId = login.value.me?.id;
  login.onChange(({ me }) => {
    if (me?.id === lastId) return;
    lastId = me?.id;
    listener();
  });
}

export const settings = (): Settings => login.value.settings;

/** For a control that shows its new value at once. After a refusal it is drawn again, with the value that is stored. */
export async function attemptChange<Name extends CallName>(name: Name, ...input: Arguments<Name>): Promise<boolean> {
  const isChanged = await attempt(name, ...input);
  if (!isChanged) login.set(login.value);
  return isChanged;
}

export const changeSettings = (change: Partial<Settings>): Promise<boolean> => attemptChange('changeSettings', change);
