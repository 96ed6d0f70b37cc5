// What is kept of a user, in three parts that travel differently.
import { z } from 'zod';
import { idSchema, instantSchema } from '../schemas.ts';
import { AVATARS } from './avatars.ts';
import { LONGEST_STORED_NAME } from './names.ts';

/** The same on every computer. */
export const storedUserSchema = z.strictObject({
  id: idSchema,
  name: z.string().max(LONGEST_STORED_NAME),
  avatar: z.enum(AVATARS),
  createdAt: instantSchema,
  /** When the name or the picture was last chosen. */
  namedAt: instantSchema,
  /** Those under which the same person signed up on other computers. */
  otherIds: z.array(idSchema),
});

/** A file brings it only along with a user who is new here. */
export const storedAccountSchema = z.strictObject({
  id: idSchema,
  /** Only what the user has changed, so a setting from a later release starts at its default. */
  settings: z.record(z.string(), z.unknown()),
  deletedAt: instantSchema.nullable(),
});

const PASSWORD_HASH = /^scrypt\$(?:16|1024|16384|32768|65536|131072)\$8\$[1-9]\$[\w+/]{22}==\$[\w+/]{43}=$/;

/** It is in no export, and never crosses the bridge. */
export const storedPasswordSchema = z.strictObject({
  id: idSchema,
  hash: z.string().regex(PASSWORD_HASH).nullable(),
  /** The latest last. One from before a reset still works, so that the owner can take the account back. */
  recoveryHashes: z.array(z.hash('sha256')),
  changedAt: instantSchema,
  /** The wrong passwords and codes since the last right one. */
  wrongTries: z.int().min(0),
  lastWrongAt: instantSchema,
  resetAskedAt: instantSchema.optional(),
  /** When it was last given for a seat in a game or an evening. */
  admittedAt: instantSchema.optional(),
  /** They came in a file with no password, and have yet to be told. */
  isNewcomer: z.literal(true).optional(),
});

export type StoredUser = Readonly<z.infer<typeof storedUserSchema>>;
export type StoredAccount = Readonly<z.infer<typeof storedAccountSchema>>;
export type StoredPassword = Readonly<z.infer<typeof storedPasswordSchema>>;
