import { z } from 'zod';
import { type Avatar, AVATARS } from '../avatars.ts';
import { idSchema } from '../schemas.ts';
import { type Settings, settingsSchema } from '../settings.ts';
import { takes, takesNothing } from './call.ts';

const LONGEST_TEXT = 512;

export interface User {
  readonly id: number;
  readonly name: string;
  readonly avatar: Avatar;
  readonly hasPassword: boolean;
}

export interface Login {
  /** Null while nobody is logged in. */
  readonly me: User | null;
  readonly settings: Settings;
  readonly users: readonly User[];
  /** The others who have given their password to take the second seat during this log-in. */
  readonly admittedIds: readonly number[];
}

const name = z.string().max(LONGEST_TEXT, { error: 'That name is far too long.' });
/** Empty for none. */
const password = z.string().max(LONGEST_TEXT, { error: `A password has at most ${LONGEST_TEXT} characters.` });
const avatar = z.enum(AVATARS);

export const accountCalls = {
  getLogin: takesNothing.gives<Login>(),
  signUp: takes({ name, password, avatar }).gives(),
  logIn: takes({ userId: idSchema, password }).gives(),
  logOut: takesNothing.gives(),
  admit: takes({ userId: idSchema, password }).gives(),
  setAvatar: takes({ avatar }).gives(),
  changeSettings: takes(settingsSchema.partial().shape).gives(),
};
