/** JSON: what the weaker player was given, and what is left of it. */
export const HANDICAPS = 'ALTER TABLE games ADD COLUMN handicap TEXT;';
