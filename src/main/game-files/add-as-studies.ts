import { inRows } from '../../base/arrays.ts';
import { refusal } from '../../base/result.ts';
import { MOST_ADDED_AT_ONCE, type AddedGames, type ReadingProgress } from '../../features/game-files/calls.ts';
import { randomId } from '../../features/schemas.ts';
import type { AnnotatedGame } from '../../features/studies/annotated-game.ts';
import { holdsAllOf, mainLine } from '../../features/studies/game-tree.ts';
import type { Store } from '../store.ts';
import type { ReaderThread } from './game-file.ts';

/** Main is free for other work between batches. */
const BATCH = 50;

interface Adding {
  readonly store: Store;
  readonly userId: number;
  readonly wallClock: () => number;
  readonly report: (progress: ReadingProgress) => void;
}

const headingOf = ({ gameId, setup, names, event, date, tree }: AnnotatedGame): string =>
  JSON.stringify([gameId, setup, names, event, date, mainLine(tree)]);

/** A game is known if a study holds all of it, so a second try adds only what the first did not. */
export async function addAsStudies(file: ReaderThread, search: string, adding: Adding): Promise<AddedGames> {
  const { store, userId, wallClock, report } = adding;
  const indexes = await file.run('search', search);
  if (indexes.length > MOST_ADDED_AT_ONCE) throw refusal('file-too-many-to-add', { most: MOST_ADDED_AT_ONCE });

  const studies = new Map<string, AnnotatedGame[]>();
  const note = (game: AnnotatedGame): unknown => studies.set(headingOf(game), [...alike(game), game]);
  const alike = (game: AnnotatedGame): AnnotatedGame[] => studies.get(headingOf(game)) ?? [];
  for (const { id } of store.studies.ofUser(userId)) {
    const study = store.studies.get(id);
    if (study) note(study.game);
  }

  const counts = { added: 0, known: 0, unreadable: 0 };
  const now = wallClock();
  for (const [number, batch] of inRows(indexes, BATCH).entries()) {
    if (number > 0) report({ done: number * BATCH, total: indexes.length });
    const games = await file.run('games', batch);
    store.atomically(() => {
      for (const read of games) {
        if (!read.ok) counts.unreadable++;
        else if (alike(read.value).some(({ tree }) => holdsAllOf(tree, read.value.tree))) counts.known++;
        else {
          // Studies are listed by time, so this keeps the order of the file.
          const updatedAt = now - counts.added++;
          store.studies.put({ id: randomId(), userId, savedId: null, game: read.value, updatedAt });
          note(read.value);
        }
      }
    });
  }
  return counts;
}
