import { z } from 'zod';
import { message } from '../../base/message.ts';
import { orSay } from '../../base/validate.ts';
import { takes, takesNothing } from '../call.ts';
import { idSchema } from '../schemas.ts';
import { settingsSchema, type Settings } from '../settings/settings.ts';
import { AVATARS, type Avatar } from './avatars.ts';

export const LONGEST_TEXT = 512;
export const DAYS_BEFORE_ERASING = 30;
export const DAYS_TO_RESET = 7;
/** For signing up. A file brings all of its users, however many. */
export const MOST_USERS = 100;

export interface User {
  readonly id: number;
  readonly name: string;
  readonly avatar: Avatar;
  readonly hasPassword: boolean;
  /** When their password will be removed, if somebody has asked for that. */
  readonly resetsAt: number | null;
}

export interface DeletedUser extends User {
  /** Until anybody may erase them. */
  readonly daysLeft: number;
}

/** A new recovery code, which nothing can show again; null for a user with no password. */
export type NewRecoveryCode = string | null;

export interface Login {
  /** Null while nobody is logged in. */
  readonly me: User | null;
  readonly settings: Settings;
  readonly users: readonly User[];
  readonly deletedUsers: readonly DeletedUser[];
}

const name = z.string().max(LONGEST_TEXT, orSay(message('name-far-too-long')));
/** Empty for none. */
export const passwordSchema = z.string().max(LONGEST_TEXT, orSay(message('password-too-long', { most: LONGEST_TEXT })));
const password = passwordSchema;
const recoveryCode = z.string().max(LONGEST_TEXT, orSay(message('recovery-code-too-long')));
const avatar = z.enum(AVATARS);

export const accountCalls = {
  getLogin: takesNothing.gives<Login>(),
  signUp: takes({ name, password, avatar }).gives<NewRecoveryCode>(),
  logIn: takes({ userId: idSchema, password }).gives(),
  /** Logs in a user who has forgotten their password. */
  recover: takes({ userId: idSchema, recoveryCode, newPassword: password }).gives<NewRecoveryCode>(),
  /** Logs in a deleted user, as they were. */
  undoDeletion: takes({ userId: idSchema, password }).gives(),
  askForReset: takes({ userId: idSchema }).gives(),
  erase: takes({ userId: idSchema }).gives(),
  logOut: takesNothing.gives(),
  admit: takes({ userId: idSchema, password }).gives(),
  rename: takes({ name }).gives(),
  changePassword: takes({ password, newPassword: password }).gives<NewRecoveryCode>(),
  deleteMe: takes({ password }).gives(),
  setAvatar: takes({ avatar }).gives(),
  changeSettings: takes(settingsSchema.partial().shape).gives(),
};
