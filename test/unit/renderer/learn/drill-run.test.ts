import { expect, test } from 'vitest';
import { connect4 } from '../../../../src/games/connect4/index.ts';
import { message } from '../../../../src/base/message.ts';
import { unwrap } from '../../../../src/base/result.ts';
import { DrillRun } from '../../../../src/renderer/learn/drill-run.ts';
import { say } from '../../../words.ts';

const drill = {
  scene: { choices: {}, moves: '111111' },
  lines: [Array.from('234'), Array.from('567')],
  hint: message('connect4-lesson-block-hint'),
};
const fresh = new DrillRun(connect4, drill);

test('an illegal move gets the words of the rules, and a wrong one the hint', () => {
  expect(say(fresh.after('1').error)).toBe('That column is full.');
  expect(fresh.after('3').error).toBe(drill.hint);
});

test('the reply follows the line that the learner chose', () => {
  expect(fresh).toMatchObject({ rightMoves: ['2', '5'], isLearnersTurn: true });
  expect(unwrap(fresh.after('5'))).toMatchObject({ rightMoves: ['6'], isLearnersTurn: false, isSolved: false });
});
