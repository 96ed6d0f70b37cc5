import { message } from '../../../base/message.ts';
import type { Drill, Guide, Scene, Topic } from '../guide.ts';

const drawn = (rows: string, turn = 0): Scene => ({ choices: { board: rows.split(' '), turn } });

const HEX_START: Scene = { choices: { radius: 3 } };
const THREE_LINES = drawn('____ _____ _XO_OX __O_O__ __XOX_ _____ ____');
const OPEN_CORNER = drawn('______ _OO___ __OX__ __XXO_ ___O__ ______');
const LAST_CELL = drawn('XXXXXO XOOXOO XOXOOO XXOOXO XOXOOO XOOOO_');

const rules: readonly Topic[] = [
  {
    heading: message('reversi-rule-flip'),
    text: message('reversi-rule-flip-text'),
    scene: HEX_START,
    marks: { suggestion: '1,-2' },
    description: message('reversi-rule-flip-picture'),
  },
  {
    heading: message('reversi-rule-lines'),
    text: message('reversi-rule-lines-text'),
    scene: THREE_LINES,
    marks: { suggestion: '1,-1' },
    description: message('reversi-rule-lines-picture'),
  },
  {
    heading: message('reversi-rule-passing'),
    text: message('reversi-rule-passing-text'),
    scene: drawn('______ _OOOO_ _OXXO_ _OXOO_ _OOO__ ______', 1),
    description: message('reversi-rule-passing-picture'),
  },
  {
    heading: message('reversi-rule-end'),
    text: message('reversi-rule-end-text'),
    scene: { ...LAST_CELL, moves: ['f6'] },
    description: message('reversi-rule-end-picture'),
  },
  {
    heading: message('reversi-rule-recesses'),
    text: message('reversi-rule-recesses-text'),
    scene: HEX_START,
    marks: { annotations: { '0,0': '?', '2,0': '2', '0,2': '2', '-2,2': '2', '-2,0': '2', '0,-2': '2', '2,-2': '2' } },
    description: message('reversi-rule-recesses-picture'),
  },
  {
    heading: message('reversi-rule-names'),
    text: message('reversi-rule-names-text'),
    scene: { choices: { size: 6 } },
    marks: { annotations: { a1: 'a1', e2: 'e2', f6: 'f6' } },
    description: message('reversi-rule-names-picture'),
  },
];

const lesson: readonly Drill[] = [
  {
    heading: message('reversi-lesson-trap'),
    task: message('reversi-lesson-trap-task'),
    scene: HEX_START,
    lines: [['1,-2'], ['2,-1'], ['1,1'], ['-1,2'], ['-2,1'], ['-1,-1']],
    hint: message('reversi-lesson-trap-hint'),
    outcome: message('reversi-lesson-trap-outcome'),
  },
  {
    heading: message('reversi-lesson-lines'),
    task: message('reversi-lesson-lines-task'),
    scene: THREE_LINES,
    lines: [['1,-1']],
    hint: message('reversi-lesson-lines-hint'),
    outcome: message('reversi-lesson-lines-outcome'),
  },
  {
    heading: message('reversi-lesson-corner'),
    task: message('reversi-lesson-corner-task'),
    scene: OPEN_CORNER,
    lines: [['a1']],
    hint: message('reversi-lesson-corner-hint'),
    outcome: message('reversi-lesson-corner-outcome'),
  },
  {
    heading: message('reversi-lesson-last'),
    task: message('reversi-lesson-last-task'),
    scene: LAST_CELL,
    lines: [['f6']],
    hint: message('reversi-lesson-last-hint'),
    outcome: message('reversi-lesson-last-outcome'),
  },
];

export const reversiGuide: Guide = { rules, lesson };
