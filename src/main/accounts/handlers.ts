import type { accountCalls } from '../../features/accounts/calls.ts';
import type { Handlers } from '../../features/call.ts';
import type { Accounts } from './accounts.ts';

export const accountHandlers = (accounts: Accounts): Handlers<typeof accountCalls> => ({
  getLogin: () => accounts.login,
  signUp: ({ name, password, avatar }) => accounts.signUp(name, password, avatar),
  logIn: ({ userId, password }) => accounts.logIn(userId, password),
  recover: ({ userId, recoveryCode, newPassword }) => accounts.recover(userId, recoveryCode, newPassword),
  undoDeletion: ({ userId, password }) => accounts.undoDeletion(userId, password),
  askForReset: ({ userId }) => accounts.askForReset(userId),
  erase: ({ userId }) => accounts.erase(userId),
  logOut: () => accounts.logOut(),
  admit: ({ userId, password }) => accounts.admit(userId, password),
  rename: ({ name }) => accounts.rename(name),
  changePassword: ({ password, newPassword }) => accounts.changePassword(password, newPassword),
  deleteMe: ({ password }) => accounts.deleteMe(password),
  setAvatar: ({ avatar }) => accounts.setAvatar(avatar),
  changeSettings: (change) => accounts.changeSettings(change),
});
