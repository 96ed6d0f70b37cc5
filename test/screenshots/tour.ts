// A walk through every screen and dialog: first as a newcomer meets them, and then as years of play leave them.
import { accounts } from './tour/accounts.ts';
import { browsing } from './tour/browsing.ts';
import { evening } from './tour/evening.ts';
import { files } from './tour/files.ts';
import { withGuide } from './tour/guide.ts';
import { movingIn } from './tour/moving-in.ts';
import { newcomer } from './tour/newcomer.ts';
import { playing } from './tour/playing.ts';
import { studying } from './tour/studying.ts';

const PARTS = [newcomer, movingIn, playing, studying, files, evening, browsing, accounts];

/** Calls `look(sight, language)` at each sight, in each of `languages`. The app must be on a new profile. */
export const tour = (running, languages, look) =>
  withGuide(running, languages, look, async (guide) => {
    for (const part of PARTS) await part(guide);
  });
