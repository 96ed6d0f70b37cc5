import { message } from '../../../base/message.ts';
import type { Drill, Scene } from '../guide.ts';

/** All but the last exercise are one game on this board. */
const GAME = {
  board: ['64313564', '12434231', '45161326', '21626165', '12534631', '45315126', '32521462'],
  powerUps: [
    { row: 4, column: 1, kind: 'plus' },
    { row: 5, column: 3, kind: 'double' },
    { row: 2, column: 1, kind: 'skip' },
    { row: 4, column: 4, kind: 'remove' },
    { row: 1, column: 0, kind: 'bomb' },
    { row: 2, column: 3, kind: 'shuffle' },
  ],
};
const MOVES = Array.from('21562512546146');

const stretch = (from: number, to: number): Pick<Drill, 'scene' | 'lines'> => ({
  scene: { choices: GAME, moves: MOVES.slice(0, from) },
  lines: [MOVES.slice(from, to)],
});

export const LAST_MOVE: Scene = { choices: { board: ['465222', '351222', '641122', '111522'], underway: { turn: 0 } } };

export const lesson: readonly Drill[] = [
  {
    heading: message('filler-lesson-choose'),
    task: message('filler-lesson-choose-task'),
    ...stretch(0, 1),
    hint: message('filler-lesson-choose-hint'),
    outcome: message('filler-lesson-choose-outcome'),
  },
  {
    heading: message('filler-lesson-capture'),
    task: message('filler-lesson-capture-task'),
    ...stretch(1, 3),
    hint: message('filler-lesson-capture-hint'),
    outcome: message('filler-lesson-capture-outcome'),
  },
  {
    heading: message('filler-lesson-plus'),
    task: message('filler-lesson-plus-task'),
    ...stretch(3, 5),
    hint: message('filler-lesson-plus-hint'),
    outcome: message('filler-lesson-plus-outcome'),
  },
  {
    heading: message('filler-lesson-double'),
    task: message('filler-lesson-double-task'),
    ...stretch(5, 7),
    hint: message('filler-lesson-double-hint'),
    outcome: message('filler-lesson-double-outcome'),
  },
  {
    heading: message('filler-lesson-skip'),
    task: message('filler-lesson-skip-task'),
    ...stretch(7, 9),
    hint: message('filler-lesson-skip-hint'),
    outcome: message('filler-lesson-skip-outcome'),
  },
  {
    heading: message('filler-lesson-remove'),
    task: message('filler-lesson-remove-task'),
    ...stretch(9, 10),
    hint: message('filler-lesson-remove-hint'),
    outcome: message('filler-lesson-remove-outcome'),
  },
  {
    heading: message('filler-lesson-bomb'),
    task: message('filler-lesson-bomb-task'),
    ...stretch(10, 12),
    hint: message('filler-lesson-bomb-hint'),
    outcome: message('filler-lesson-bomb-outcome'),
  },
  {
    heading: message('filler-lesson-shuffle'),
    task: message('filler-lesson-shuffle-task'),
    ...stretch(12, 14),
    hint: message('filler-lesson-shuffle-hint'),
    outcome: message('filler-lesson-shuffle-outcome'),
  },
  {
    heading: message('filler-lesson-close'),
    task: message('filler-lesson-close-task'),
    scene: LAST_MOVE,
    lines: [['5']],
    hint: message('filler-lesson-close-hint'),
    outcome: message('filler-lesson-close-outcome'),
  },
];
