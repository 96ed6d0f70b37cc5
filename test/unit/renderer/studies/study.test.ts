import { expect, it } from 'vitest';
import { annotatedGameOf } from '../../../../src/features/studies/annotated-game.ts';
import { commentAt, mainLine } from '../../../../src/features/studies/game-tree.ts';
import { Study } from '../../../../src/renderer/studies/study.ts';
import { games } from '../../../../src/games/registry.ts';

const setup = games.connect4.setupSchema.parse({});
const studyOf = (moves) => new Study(annotatedGameOf({ gameId: 'connect4', setup, moves: [...moves] }));
const mainOf = (study) => mainLine(study.annotated.tree).join('');

function savesOf(study) {
  const saves = [];
  study.edits.add(() => saves.push(study.annotated));
  return saves;
}

/** The second player resigned it. */
function studyOfPlayed(moves, stored = moves) {
  const finished = { game: { gameId: 'connect4', setup, moves: [...moves] }, ending: { winner: 0 }, startPly: 2 };
  return new Study(studyOf(stored).annotated, { finished });
}

it('makes a branch of a side move, and follows a move that it has', () => {
  const study = studyOf('4453');
  const saves = savesOf(study);
  study.stepTo(2);
  study.play('5');
  expect([study.line.join(''), saves.length]).toEqual(['4453', 0]);
  study.play('1', 2);
  expect([study.line.join(''), mainOf(study), study.isOnMainLine, study.reviewablePlies]).toEqual([
    '441',
    '4453',
    false,
    2,
  ]);
});

it('refuses an illegal move, and changes nothing', () => {
  const study = studyOf('444444');
  const saves = savesOf(study);
  expect(study.play('4').ok).toBe(false);
  expect([study.ply, saves.length]).toEqual([6, 0]);
});

it('sets a review aside while another line is the main one', () => {
  const study = studyOf('4453');
  const review = [null, null, null, null];
  study.setReview(review);
  study.play('1', 2);
  study.comment('  Worth a\ntry ');
  study.promote();
  expect([mainOf(study), study.review, commentAt(study.annotated.tree, study.path)]).toEqual([
    '441',
    null,
    'Worth a try',
  ]);
  study.deleteFromHere();
  expect([mainOf(study), study.ply, study.review]).toEqual(['4453', 2, review]);
});

it('gives the result and the given moves of whichever line is the main one', () => {
  const study = studyOfPlayed('1212');
  const afterPromoting = (moves) => {
    study.visit([...moves]);
    study.promote();
    return [study.annotated.winner, study.annotated.startPly, study.isAsPlayed];
  };
  expect(afterPromoting('12321252')).toEqual([1, 2, false]);
  expect(afterPromoting('17')).toEqual([null, 1, false]);
  expect(afterPromoting('1212')).toEqual([0, 2, true]);
});

it('opens a played game whole, and deletes only what was added to it', () => {
  const study = studyOfPlayed('4453', '441');
  expect(study.path.join('')).toBe('4453');
  study.deleteFromHere();
  study.goTo([...'441']);
  study.deleteFromHere();
  expect(mainOf(study)).toBe('4453');
});
