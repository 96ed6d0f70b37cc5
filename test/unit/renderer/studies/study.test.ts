import { expect, it } from 'vitest';
import { annotatedGameOf } from '../../../../src/features/studies/annotated-game.ts';
import { commentAt, mainLine } from '../../../../src/features/studies/game-tree.ts';
import { Study } from '../../../../src/renderer/studies/study.ts';
import { games } from '../../../../src/games/registry.ts';

const setup = games.connect4.setupSchema.parse({});
const studyOf = (moves) => new Study(annotatedGameOf({ gameId: 'connect4', setup, moves: [...moves] }));
const mainOf = (study) => mainLine(study.annotated.tree).join('');

it('makes a branch of a side move, and follows a move that it has', () => {
  const study = studyOf('4453');
  study.stepTo(2);
  study.play('5');
  expect([study.line.join(''), study.isEdited]).toEqual(['4453', false]);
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
  expect(study.play('4').ok).toBe(false);
  expect([study.ply, study.isEdited]).toEqual([6, false]);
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
