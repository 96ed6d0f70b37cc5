import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { refusal, unwrap } from '../../base/result.ts';
import { SerialQueue } from '../../base/serial-queue.ts';
import { validate } from '../../base/validate.ts';
import type { Handlers } from '../../features/call.ts';
import { GAMES_PER_PAGE } from '../../features/history/calls.ts';
import { sharedGameOf } from '../../features/sharing/codes.ts';
import {
  type AnnotatedGame,
  annotatedGameOf,
  mainGameOf,
  type StoredStudy,
} from '../../features/studies/annotated-game.ts';
import type { OpenedStudy, studyCalls } from '../../features/studies/calls.ts';
import { holdsAllOf, mainLine, playTree, withinCommentLimit } from '../../features/studies/game-tree.ts';
import { games } from '../../games/registry.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Store } from '../store.ts';

/** Main lets other work in after this many. */
const MOVES_AT_ONCE = 500;
/** The latest of those that are as long as a copy. Each has to be read. */
const GAMES_SEARCHED = 200;

async function checked(given: AnnotatedGame): Promise<AnnotatedGame> {
  const { gameId, tree } = given;
  unwrap(withinCommentLimit(tree));
  const setup = unwrap(validate(games[gameId].setupSchema, given.setup));
  let played = 0;
  for (const step of playTree(games[gameId], setup, tree)) {
    unwrap(step);
    if (++played % MOVES_AT_ONCE === 0) await nextTurn();
  }
  return { ...given, setup };
}

const identityOf = ({ gameId, setup, names, event, date }: AnnotatedGame): unknown => [
  gameId,
  setup,
  names,
  event,
  date,
];

/** Whether `study` is `given` with work added. A bare opening is not taken for every game that began with it. */
function isStudyOf({ game }: StoredStudy, given: AnnotatedGame): boolean {
  const isRecognisable = (): boolean =>
    given.names.some(Boolean) || isDeepStrictEqual(mainLine(game.tree), mainLine(given.tree));
  return (
    isDeepStrictEqual(identityOf(game), identityOf(given)) && isRecognisable() && holdsAllOf(game.tree, given.tree)
  );
}

interface StudyDependencies {
  readonly store: Store;
  readonly accounts: Accounts;
  readonly wallClock: () => number;
}

export function studyHandlers(dependencies: StudyDependencies): Handlers<typeof studyCalls> {
  const { store, accounts, wallClock } = dependencies;
  // A small change is checked sooner than a large one before it, and must not be overwritten by that.
  const changes = new SerialQueue();

  /** Null if there is none, and refused if it is somebody else's. */
  function ownStudy(studyId: number, userId: number): StoredStudy | null {
    const study = store.studies.get(studyId);
    if (study && study.userId !== userId) throw refusal('not-your-study');
    return study;
  }

  function opened({ id, userId, savedId, game }: StoredStudy): OpenedStudy {
    store.studies.noteOpened(id);
    const hasItsGame = savedId !== null && store.games.findFinished(userId, savedId) !== null;
    return {
      studyId: id,
      savedId: hasItsGame ? savedId : null,
      game,
      review: store.reviews.find({ ...mainGameOf(game), startPly: game.startPly }),
    };
  }

  return {
    saveStudy({ studyId, savedId, game: given }) {
      const userId = accounts.requireUserId();
      return changes.run(async () => {
        const game = await checked(given);
        ownStudy(studyId, userId);
        const played = savedId === null ? null : store.games.findFinished(userId, savedId);
        const belongs = isDeepStrictEqual([played?.record.gameId, played?.record.setup], [game.gameId, game.setup]);
        store.studies.put({ id: studyId, userId, savedId: belongs ? savedId : null, game, updatedAt: wallClock() });
      });
    },

    listStudies({ page }) {
      const all = store.studies.ofUser(accounts.requireUserId());
      const onPage = [...store.studies.read(all.slice(page * GAMES_PER_PAGE, (page + 1) * GAMES_PER_PAGE))];
      const studies = onPage.map(({ id, updatedAt, game: { gameId, setup, tree, startPly, ...details } }) => {
        const name = games[gameId].notation.nameOf(setup);
        return { ...details, studyId: id, gameId, name, moveCount: mainLine(tree).length, updatedAt };
      });
      return { studies, total: all.length };
    },

    getStudy({ studyId }) {
      const study = ownStudy(studyId, accounts.requireUserId());
      if (!study) throw refusal('not-your-study');
      return opened(study);
    },

    findStudy({ game }) {
      const own = store.studies.ofUser(accounts.requireUserId());
      const found = store.studies
        .read(own.filter(({ savedId }) => savedId === (typeof game === 'number' ? game : null)))
        .find((study) => typeof game === 'number' || isStudyOf(study, game));
      return found ? opened(found) : null;
    },

    findOriginal({ game }) {
      const { gameId, tree } = game;
      const copy = mainGameOf(game);
      const played = store.games.matching(accounts.requireUserId(), { gameId });
      if (tree.nodes.length === 0 || !isDeepStrictEqual(game, annotatedGameOf(copy))) return null;
      const alike = played.filter(({ result }) => result.moveCount === copy.moves.length).slice(0, GAMES_SEARCHED);
      return (
        store.games.read(alike).find(({ record }) => isDeepStrictEqual(sharedGameOf(record), copy))?.savedId ?? null
      );
    },

    deleteStudy({ studyId }) {
      const userId = accounts.requireUserId();
      return changes.run(() => {
        if (ownStudy(studyId, userId)) store.studies.remove(studyId);
      });
    },
  };
}
