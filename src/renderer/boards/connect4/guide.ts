import { message } from '../../../base/message.ts';
import { COLUMN_NAMES } from '../../../games/connect4/rules.ts';
import type { Drill, Guide, Scene, Topic } from '../guide.ts';

const after = (moves: string): Scene => ({ choices: {}, moves });

const THREE_ON_A_DIAGONAL = '1223433464';
const OPEN_PAIR = after('4433');

const rules: readonly Topic[] = [
  {
    heading: message('connect4-rule-drop'),
    text: message('connect4-rule-drop-text'),
    scene: after('4435'),
    marks: { suggestion: '4' },
    description: message('connect4-rule-drop-picture'),
  },
  {
    heading: message('connect4-rule-four'),
    text: message('connect4-rule-four-text'),
    scene: after(`${THREE_ON_A_DIAGONAL}4`),
    description: message('connect4-rule-four-picture'),
  },
  {
    heading: message('connect4-rule-draw'),
    text: message('connect4-rule-draw-text'),
    scene: after('121212212121343434434343565656656565777777'),
    description: message('connect4-rule-draw-picture'),
  },
];

const lesson: readonly Drill[] = [
  {
    heading: message('connect4-lesson-drop'),
    task: message('connect4-lesson-drop-task'),
    scene: after(''),
    lines: COLUMN_NAMES.map((column) => [column]),
    hint: message('connect4-lesson-drop-hint'),
    outcome: message('connect4-lesson-drop-outcome'),
  },
  {
    heading: message('connect4-lesson-four'),
    task: message('connect4-lesson-four-task'),
    scene: after('334452'),
    lines: [['6']],
    hint: message('connect4-lesson-four-hint'),
    outcome: message('connect4-lesson-four-outcome'),
  },
  {
    heading: message('connect4-lesson-block'),
    task: message('connect4-lesson-block-task'),
    scene: after('453545'),
    lines: [['5']],
    hint: message('connect4-lesson-block-hint'),
    outcome: message('connect4-lesson-block-outcome'),
  },
  {
    heading: message('connect4-lesson-diagonal'),
    task: message('connect4-lesson-diagonal-task'),
    scene: after(THREE_ON_A_DIAGONAL),
    lines: [['4']],
    hint: message('connect4-lesson-diagonal-hint'),
    outcome: message('connect4-lesson-diagonal-outcome'),
  },
  {
    heading: message('connect4-lesson-fork'),
    task: message('connect4-lesson-fork-task'),
    scene: OPEN_PAIR,
    lines: [
      ['5', '2', '6'],
      ['2', '5', '1'],
    ],
    hint: message('connect4-lesson-fork-hint'),
    outcome: message('connect4-lesson-fork-outcome'),
  },
];

export const connect4Guide: Guide = { rules, lesson };
