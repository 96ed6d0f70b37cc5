import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { newRecord } from '../../../../src/features/play/new-record.ts';
import { randomId } from '../../../../src/features/schemas.ts';
import { annotatedGameOf } from '../../../../src/features/studies/annotated-game.ts';
import { GAME_IDS } from '../../../../src/games/registry.ts';
import { Cache } from '../../../../src/main/data/cache.ts';
import { Facts, SHARED_TABLES } from '../../../../src/main/data/facts.ts';
import { matchUsers, merge } from '../../../../src/main/data/merge.ts';
import { migrate } from '../../../../src/main/data/migrations/index.ts';
import { factIn } from '../../../../src/main/data/table.ts';
import { originalOf } from '../../../../src/main/data/versions.ts';
import { Store } from '../../../../src/main/store.ts';
import { dump } from '../family.ts';
import { clocks, computer, user } from '../harness.ts';

const RUNS = { numRuns: Number(process.env.MERGE_RUNS ?? 12), seed: 1 };

/** A computer that is only a store, in memory. */
function newComputer() {
  const facts = new Facts(migrate(new Sqlite(':memory:')));
  return new Store({ facts, cache: new Cache(':memory:') }, () => (clocks.wall += 1000));
}

const exportOf = ({ facts }) =>
  SHARED_TABLES.flatMap((table) =>
    [...facts.rowsOf(table)].map((row) => ({ table, json: JSON.stringify(factIn(row)) })),
  );

function take(store, file) {
  const users = file.filter(({ table }) => table === 'users').map(({ json }) => JSON.parse(json));
  return merge(store.facts, file, matchUsers(store.facts, users));
}

const lineOf = ({ moves }) => moves.map(({ move }) => move).join('');

/** Does one thing on a computer. `made` gathers the lines of play and the comments that must never be lost. */
function act(store, kind, pick, made) {
  const among = (all) => all[pick % all.length];
  const { id: userId } = among(store.facts.users.all().sort((a, b) => a.createdAt - b.createdAt));
  const game = among(store.games.waitingFor(userId));
  const study = among(store.studies.ofUser(userId));
  const comment = `note ${clocks.wall++}`;
  const annotated = (earlier = '') => {
    const bare = annotatedGameOf({ gameId: 'connect4', setup: {}, moves: [] });
    return { ...bare, tree: { ...bare.tree, comment: `${earlier}${comment};` } };
  };
  if (kind === 'sign up') store.users.add(comment.replace('note ', ''), 'cat-teal');
  if (kind === 'rename') store.users.rename(userId, comment.replace('note ', 'R'));
  if (kind === 'puzzle')
    store.puzzleCards.reschedule({ userId, gameId: 'connect4', deck: 'easy' }, 'p', {
      solvedInARow: pick % 3,
      dueAt: pick,
    });
  if (kind === 'start' || (kind === 'move' && !game))
    store.games.add(
      userId,
      newRecord({ gameId: 'connect4', choices: {}, players: [user(userId), computer('easy')] }, 1, 1000),
    );
  if (kind === 'move' && game && game.record.moves.length < 6) {
    const record = { ...game.record, moves: [...game.record.moves, { move: String(1 + (pick % 7)), ms: 0 }] };
    store.games.update(game.savedId, record);
    made.lines.push([originalOf(store.facts.games.summaryOf(game.savedId)), lineOf(record)]);
  }
  if (kind === 'resign' && game)
    store.games.update(game.savedId, { ...game.record, ending: { how: 'resigned', winner: pick % 2 } });
  if (kind === 'study') {
    const id = study && pick % 4 > 0 ? study.id : randomId();
    store.studies.noteOpened(id);
    const earlier = store.studies.get(id);
    store.studies.put({
      id,
      userId,
      savedId: null,
      game: annotated(earlier?.game.tree.comment),
      updatedAt: clocks.wall,
    });
    made.comments.push([originalOf(earlier ?? { id }), comment]);
  }
  if (kind === 'delete' && study) {
    made.deleted.add(originalOf(study));
    store.studies.remove(study.id);
  }
}

const stepsOf = (...kinds) =>
  fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...kinds, 'move', 'move', 'study', 'send', 'send'), fc.nat(999)), {
    minLength: 30,
    maxLength: 60,
  });
const ADDING = ['sign up', 'rename', 'puzzle', 'start', 'resign'];

/** Three computers that began with one user, after each has done its steps. A file that is sent may be an old one. */
function household(steps) {
  const computers = [newComputer(), newComputer(), newComputer()];
  computers[0].users.add('Ada', 'cat-teal');
  const files = [exportOf(computers[0])];
  for (const each of computers) take(each, files[0]);
  const made = { lines: [], comments: [], deleted: new Set() };
  for (const [at, kind, pick] of steps) {
    if (kind !== 'send') act(computers[at], kind, pick, made);
    else {
      files.push(exportOf(computers[(at + 1 + (pick % 2)) % 3]));
      take(computers[at], files.at(pick % 5 > 0 ? -1 : pick % files.length));
    }
  }
  return { computers, made };
}

function expectAllOf({ lines, comments, deleted }, store) {
  for (const [id, line] of lines)
    expect(store.facts.games.versionsOf(id).some((game) => lineOf(game).startsWith(line))).toBe(true);
  for (const [id, comment] of comments.filter(([each]) => !deleted.has(each)))
    expect(
      store.facts.studies
        .versionsOf(id)
        .map(({ game }) => game.tree.comment)
        .join(),
    ).toContain(comment);
}

it('only adds, changes nothing the second time, and gives the same in either order', () => {
  fc.assert(
    fc.property(stepsOf(...ADDING), (steps) => {
      const { computers, made } = household(steps);
      const files = computers.map(exportOf);
      const [forwards, backwards] = [files, files.toReversed()].map((inOrder) => {
        const store = newComputer();
        for (const file of inOrder) take(store, file);
        for (const file of inOrder) expect(take(store, file)).toEqual([]);
        return store;
      });
      expect(dump(forwards)).toEqual({ ...dump(backwards), accounts: dump(forwards).accounts });
      expectAllOf(made, forwards);
    }),
    RUNS,
  );
});

it('loses nothing that three computers make, keeps deleted what each deleted, and has them agree in the end', () => {
  fc.assert(
    fc.property(stepsOf(...ADDING, 'delete'), (steps) => {
      const { computers, made } = household(steps);
      for (const to of [...computers, ...computers]) for (const from of computers) take(to, exportOf(from));
      const shown = computers.map((store) => {
        const { users, games, cards, studies } = dump(store);
        const table = GAME_IDS.map((gameId) => users.map(({ id }) => store.results.ratingOf(id, gameId)));
        return { users, games, cards, table, studies: studies.filter((each) => !made.deleted.has(originalOf(each))) };
      });
      for (const [index, store] of computers.entries()) {
        expect(shown[index]).toEqual(shown[0]);
        expectAllOf(made, store);
        for (const { id, histories } of store.facts.erased.all())
          for (const { history } of store.facts.studies.versionsOf(id))
            expect(histories.filter((each) => each.startsWith(history))).toEqual([]);
      }
    }),
    RUNS,
  );
});

it('keeps both, when a file changes a study that is open', () => {
  const {
    computers: [here, there],
    made,
  } = household([]);
  act(here, 'study', 1, made);
  take(there, exportOf(here));
  const open = here.studies.get(here.facts.studies.all()[0].id);
  act(there, 'study', 1, made);
  take(here, exportOf(there));
  for (const comment of ['Mine', 'Mine, and more'])
    here.studies.put({ ...open, game: { ...open.game, tree: { nodes: [], comment } } });
  expectAllOf({ ...made, comments: [made.comments[1], [open.id, 'Mine, and more']] }, here);
  expect(here.facts.studies.all()).toHaveLength(2);
});
